/* The kit: files, scenarios, games, pictures and real-time helpers for programs built on Burgh.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_KIT_H
#define BURGH_KIT_H

#include "burgh-kit/error.h"
#include "burgh-kit/export.h"
#include "burgh-kit/files.h"
#include "burgh-kit/game.h"
#include "burgh-kit/mayor.h"
#include "burgh-kit/page.h"
#include "burgh-kit/picture.h"
#include "burgh-kit/realtime.h"
#include "burgh-kit/render.h"
#include "burgh-kit/report.h"
#include "burgh-kit/rules.h"
#include "burgh-kit/scenario.h"
#include "burgh-kit/statistics.h"
#include "burgh-kit/text.h"
#include "burgh-kit/threads.h"
#include "burgh-kit/training.h"

#endif
