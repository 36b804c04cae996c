/* An argument's evidence, in a few lines for people. */
#ifndef EVIDENCE_H
#define EVIDENCE_H

#include "engine/engine.h"

void tell_evidence(const Sum *sum, const Evidence *evidence, Text *text);

#endif
