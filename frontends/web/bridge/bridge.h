/* What the bridge between the kit and JavaScript shares.
 * SPDX-License-Identifier: GPL-3.0-or-later
 *
 * An exported function answers by calling the put_ functions, with which JavaScript builds an object. So
 * JavaScript knows the layout of no struct and the value of no enum. */
#ifndef BURGH_WEB_BRIDGE_H
#define BURGH_WEB_BRIDGE_H

#include "burgh-kit/game.h"
#include "burgh-kit/realtime.h"

#ifdef __wasm__
#define IMPORT(name) __attribute__((import_module("host"), import_name(#name))) name
#define EXPORTED(name) __attribute__((export_name(#name)))
#else /* for tools that read the source as native code */
#define IMPORT(name) name
#define EXPORTED(name)
#endif

/* Defines a function that JavaScript calls. Text that it is given lasts for the call, and is NULL if absent.
 */
#define EXPORT(name, ...)                                                                                    \
    EXPORTED(name) void web_##name(__VA_ARGS__);                                                             \
    void web_##name(__VA_ARGS__)

/* Each adds a member to the open object, or with a NULL key an item to the open list. */
void IMPORT(put_number)(const char *key, double number);
void IMPORT(put_flag)(const char *key, bool flag);
void IMPORT(put_text)(const char *key, const char *text); /* NULL becomes null */
void IMPORT(put_address)(const char *key, const void *address);
void IMPORT(put_bytes)(const char *key, const void *bytes, size_t size); /* copies them */
void IMPORT(open_object)(const char *key);
void IMPORT(open_list)(const char *key);
void IMPORT(close_last)(void);

/* Makes the call throw once it has returned. */
void IMPORT(put_failure)(const char *message);

/* A file that came with the one being opened, which the caller frees; NULL if there is none of that name. */
void *IMPORT(read_companion)(const char *name, size_t *size);

static inline bool succeeded(burgh_status status)
{
    if (status != BURGH_OK)
        put_failure(burgh_status_text(status));
    return status == BURGH_OK;
}

/* Null for the engine's "nowhere". */
static inline void put_place(const char *key, burgh_point place)
{
    if (place.x < 0) {
        put_text(key, NULL);
        return;
    }
    open_object(key);
    put_number("x", place.x);
    put_number("y", place.y);
    close_last();
}

typedef struct {
    burgh_game *game;
    burgh_city *city;         /* the game's */
    burgh_snapshot *snapshot; /* NULL until it is first drawn */
    burgh_clock clock;
    burgh_pacer pacer;
} web_city;

#endif
