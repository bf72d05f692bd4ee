/* Running flushes: nine or ten ranks in a row, in one suit. */
#ifndef RUNS_H
#define RUNS_H

#include "solver.h"

/* The hand's run of this length with the fewest wild cards, if it has one. */
Run find_run(const Hand *hand, Rules rules, int length);

#endif
