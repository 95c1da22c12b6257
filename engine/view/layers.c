/* Reads any of a snapshot's layers in one form.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>

#include "view/snapshot.h"

int32_t burgh_layer_scale(burgh_layer layer)
{
    if ((unsigned)layer >= BURGH_LAYER_COUNT)
        return 0;
    return layer >= BURGH_LAYER_GROWTH ? 8 : layer >= BURGH_LAYER_TRAFFIC ? 2 : 1;
}

burgh_status burgh_read_layer(const burgh_snapshot *snapshot, burgh_layer layer, int16_t *values,
                              size_t capacity)
{
    int scale = burgh_layer_scale(layer);
    if (!scale)
        return BURGH_BAD_ARGUMENT;
    int count = divide_up(snapshot->view.width, scale) * divide_up(snapshot->view.height, scale);
    if (capacity < (size_t)count)
        return BURGH_BUFFER_TOO_SMALL;
    const uint16_t *cells = snapshot->cells;
    if (layer == BURGH_LAYER_TILES) {
        for (int i = 0; i < count; i++)
            values[i] = (int16_t)tile_of(cells[i]);
    } else if (layer == BURGH_LAYER_POWER) {
        for (int i = 0; i < count; i++)
            values[i] = (cells[i] & BURGH_POWERED) != 0;
    } else if (layer < BURGH_LAYER_GROWTH) {
        const uint8_t *bytes = snapshot->cell_layers[layer - BURGH_LAYER_TRAFFIC];
        for (int i = 0; i < count; i++)
            values[i] = bytes[i];
    } else {
        memcpy(values, snapshot->block_layers[layer - BURGH_LAYER_GROWTH], (size_t)count * sizeof *values);
    }
    return BURGH_OK;
}
