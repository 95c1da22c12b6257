/* A libFuzzer target for native saves. It mends the checksum, so that changes reach the reader behind it.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "exercise.h"
#include "storage/reseal.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (burgh_detect_format(data, size) != BURGH_FORMAT_NATIVE)
        return 0;
    uint8_t *bytes = memcpy(malloc(size), data, size);
    reseal(bytes, size);
    burgh_city *city = NULL;
    if (burgh_load(bytes, size, NULL, &city) == BURGH_OK)
        exercise(city);
    free(bytes);
    return 0;
}
