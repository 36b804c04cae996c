/* Arguments in words. A line that begins with a space is part of a picture or a table. */
#ifndef EXPLAIN_H
#define EXPLAIN_H

#include "reason/proof.h"

/* Tells a proof in full, as a strategy. */
void tell_proof(Proof *proof, Text *text);

/* Appends how the games of the sum are read, where they have a reading. */
void tell_readings(const Sum *sum, Text *text);

/* Appends the values of the parts and their XOR, for a sum in normal play whose parts have known values. */
void tell_values(Engine *engine, const Sum *sum, Method method, Text *text);

/* What is known without search of the value of some parts of a sum, in normal play. */
Result known_value(Engine *engine, const Sum *sum, Method method, size_t first, size_t count);

/* The lines that tell_proof would take, nearly. */
size_t proof_length(Proof *proof, size_t most);

#endif
