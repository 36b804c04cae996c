/* `solve play QUESTION`: a game against perfect play. */
#ifndef PLAY_H
#define PLAY_H

#include "cli/session.h"

solve_status run_play(Session *session, const Strings *words);

#endif
