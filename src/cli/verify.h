/* `solve verify FILE`: checks a certificate. */
#ifndef VERIFY_H
#define VERIFY_H

#include "cli/session.h"

solve_status run_verify(Session *session, const Strings *words);

#endif
