/* A certificate's argument: one step that shows why the player to move loses, by a lemma and some numbers.
 * The lemmas search for nothing. They only check what they are given against the position. */
#ifndef ARGUMENT_H
#define ARGUMENT_H

#include "check/certificate.h"

/* The first word of a line, and its numbers. */
typedef enum {
  NOTE_PAIR,
  NOTE_BARRIER,
  NOTE_PERIOD,
  NOTE_WINDOW,
  NOTE_COPY,
  NOTE_THREAT,
  NOTE_THREATS,
  NOTE_KINDS
} NoteKind;

typedef struct {
  NoteKind kind;
  size_t count;
  const int64_t *numbers;
} Note;

static inline Note note_at(const Certificate *certificate, size_t index) {
  const Position words = parts_at(&certificate->argument.notes, index);
  return (Note){(NoteKind)words.words[0], words.length - 1, words.words + 1};
}

static inline bool is_note(Note note, NoteKind kind, size_t count) {
  return note.kind == kind && note.count == count;
}

static inline bool is_below(int64_t number, int64_t end) { return number >= 0 && number < end; }

/* Each is one file in lemmas/. It is false for a game that it is not about. */
typedef bool ArgumentLemma(const Certificate *certificate, const Structure *structure, Position position);
ArgumentLemma mirror_holds, symmetry_holds, matching_holds, paving_holds, threats_hold;

/* Reads the notes of kind `pair` into partners, which begin as NO_VERTEX. False unless they are disjoint. */
bool read_pairs(const Certificate *certificate, size_t order, int64_t *partners);

#endif
