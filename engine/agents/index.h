/* Finding agents: the vehicles of a district, and whatever is near a place.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_AGENTS_INDEX_H
#define BURGH_AGENTS_INDEX_H

#include "agents/motion.h"

enum { ANY_VEHICLE = (1 << VEHICLE_KINDS) - 1, ANY_AGENT = (1 << BURGH_AGENT_KIND_COUNT) - 1 };

static inline agent_page *index_page(const burgh_city *city, int page)
{
    return (agent_page *)city->agents.index + page;
}

/* NULL if the district has none out. */
static inline agent_record *vehicle_of(const burgh_city *city, int district, burgh_agent_kind kind)
{
    int link = index_page(city, district)->vehicles[kind];
    return link ? &city->agents.records[link - 1] : NULL;
}

/* A record is filed for as long as it holds a living agent, and filed again after each new leg. */
void burgh_file_agent(burgh_city *city, const agent_record *agent);
void burgh_unfile_agent(burgh_city *city, const agent_record *agent);
void burgh_refile_agent(burgh_city *city, const agent_record *agent);

/* A walk over the districts that an area touches. Filing an agent ends it. */
typedef struct {
    burgh_area area;      /* pixels */
    unsigned kinds;       /* bit n stands for burgh_agent_kind n */
    burgh_area districts; /* columns and rows */
    int column, row, link;
    burgh_point found_at; /* the position of the agent last returned */
} agent_search;

agent_search burgh_search_agents(const burgh_city *city, burgh_area pixels, unsigned kinds);
/* NULL after the last. The order follows from the city's state alone. */
agent_record *burgh_next_agent(const burgh_city *city, agent_search *search);

/* The first that is now within a district, or NULL. */
agent_record *burgh_agent_within(const burgh_city *city, int district, burgh_agent_kind kind);

static inline burgh_area square_about(burgh_point middle, int radius)
{
    return widened((burgh_area){middle.x, middle.y, middle.x + 1, middle.y + 1}, radius);
}

#endif
