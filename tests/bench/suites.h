#pragma once

#include "app/session/options.h"
#include "tests/bench/stage.h"

namespace sk::bench
{

// Each prints its tables.
void timeJobs(Stage& stage);
void timeBudget(Stage& stage);
void timeJobMemory(Stage& stage);
void timeBrowsing(Stage& stage);
void timeStart(Stage& stage);
void timeLargeEntry(Stage& stage);
void timeShapes(Stage& stage);
void timeLongLists(Stage& stage);
void timeSearch(Stage& stage);
void timeCommands(Stage& stage);

// The parts that run in processes of their own. They tell() their figures.
void runBaseline(const Options& options, const QStringList& arguments);
void runWindow(const Options& options, const QStringList& arguments);

} // namespace sk::bench
