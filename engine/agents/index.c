/* The index of agents: a grid of districts, each with a list of the agents whose legs end in it.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "agents/index.h"

static int link_to(const burgh_city *city, const agent_record *agent)
{
    return (int)(agent - city->agents.records) + 1;
}

static agent_filing *filing_of(const burgh_city *city, int link)
{
    unsigned number = (unsigned)link - 1;
    return &index_page(city, (int)(number / AGENTS_A_PAGE))->filed[number % AGENTS_A_PAGE];
}

static int nearest_district(const burgh_city *city, int x, int y)
{
    burgh_point tile = tile_under(x, y);
    return district_at(city, clamp(tile.x, 0, city->width - 1), clamp(tile.y, 0, city->height - 1));
}

/* The link in a district's list that holds `link`, or should. */
static int32_t *place_in_list(const burgh_city *city, int district, int link)
{
    int32_t *place = &index_page(city, district)->first_here;
    while (*place && *place < link)
        place = &filing_of(city, *place)->next;
    return place;
}

void burgh_file_agent(burgh_city *city, const agent_record *agent)
{
    int link = link_to(city, agent), district = nearest_district(city, agent->x, agent->y);
    int32_t *place = place_in_list(city, district, link);
    *filing_of(city, link) = (agent_filing){district, *place};
    *place = link;
    if (agent->kind < VEHICLE_KINDS)
        index_page(city, agent->district)->vehicles[agent->kind] = link;
}

void burgh_unfile_agent(burgh_city *city, const agent_record *agent)
{
    int link = link_to(city, agent);
    const agent_filing *filing = filing_of(city, link);
    *place_in_list(city, filing->district, link) = filing->next;
    if (agent->kind < VEHICLE_KINDS)
        index_page(city, agent->district)->vehicles[agent->kind] = 0;
}

void burgh_refile_agent(burgh_city *city, const agent_record *agent)
{
    if (filing_of(city, link_to(city, agent))->district == nearest_district(city, agent->x, agent->y))
        return;
    burgh_unfile_agent(city, agent);
    burgh_file_agent(city, agent);
}

agent_search burgh_search_agents(const burgh_city *city, burgh_area pixels, unsigned kinds)
{
    burgh_area ends = widened(pixels, LEG_REACH);
    int first = nearest_district(city, ends.left, ends.top);
    int last = nearest_district(city, ends.right, ends.bottom);
    int columns = city->district_columns;
    burgh_area districts = {first % columns, first / columns, last % columns + 1, last / columns + 1};
    return (agent_search){.area = pixels,
                          .kinds = kinds,
                          .districts = districts,
                          .column = districts.left,
                          .row = districts.top,
                          .link = index_page(city, first)->first_here};
}

static bool enter_next_district(const burgh_city *city, agent_search *search)
{
    if (++search->column == search->districts.right) {
        search->column = search->districts.left;
        search->row++;
    }
    if (search->row >= search->districts.bottom)
        return false;
    search->link = index_page(city, search->row * city->district_columns + search->column)->first_here;
    return true;
}

agent_record *burgh_next_agent(const burgh_city *city, agent_search *search)
{
    do {
        while (search->link) {
            agent_record *agent = &city->agents.records[search->link - 1];
            search->link = filing_of(city, search->link)->next;
            if (!(search->kinds >> agent->kind & 1) ||
                !is_inside(widened(search->area, LEG_REACH), (burgh_point){agent->x, agent->y}))
                continue;
            search->found_at = position_of(city, agent);
            if (is_inside(search->area, search->found_at))
                return agent;
        }
    } while (enter_next_district(city, search));
    return NULL;
}

agent_record *burgh_agent_within(const burgh_city *city, int district, burgh_agent_kind kind)
{
    agent_search search = burgh_search_agents(city, in_pixels(district_area(city, district)), 1U << kind);
    return burgh_next_agent(city, &search);
}
