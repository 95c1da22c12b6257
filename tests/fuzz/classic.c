/* A libFuzzer target for classic files. Input is padded with zeros to the next size that is read.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>

#include "exercise.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    size_t padded = 0;
    for (int32_t index = 0; (padded = burgh_classic_file_size(index)) && padded < size;)
        index++;
    if (!padded)
        return 0;
    uint8_t *bytes = memcpy(calloc(padded, 1), data, size);
    if (burgh_detect_format(bytes, padded) == BURGH_FORMAT_CLASSIC) {
        burgh_city *city = NULL;
        require(burgh_load(bytes, padded, NULL, &city) == BURGH_OK);
        exercise(city);
    }
    free(bytes);
    return 0;
}
