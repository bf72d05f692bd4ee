/* Turns a layout into a split that a person can check: real cards, in order, each with its value.
 */
#ifndef DISPLAY_H
#define DISPLAY_H

#include "search.h"

void display(const Hand *hand, const Reading *reading, const Layout *layout, Split *split);

#endif
