/* Keeps the memo in a file, so that a search can go on after it has been stopped.
 *
 * The file is two lines of text, the version and the question, and then runs of an archive. A section is one
 * table or one solver of one instance: a run that names it, and a run of its contents. An empty run and the
 * digest end the file. A section waits in the file until its instance is opened, and is until then copied
 * from each file to the next. */
#include "base/platform.h"
#include "engine/internal.h"

#include <errno.h>
#include <string.h>

static const char MAGIC[] = "solve checkpoint ";

typedef struct {
  fpos_t start;
  bool is_waiting;
} Section;

typedef struct Checkpoint {
  Engine *engine;
  Context context; /* Its own, since the engine's may have run out. */
  char path[PATH_SIZE], draft[PATH_SIZE + sizeof ".part"];
  Text heading;
  size_t version_length; /* Of the first line of that. */
  VECTOR(Section) sections;
  Table by_name;
  Words name;
  double start, due;
  uint64_t saved_work; /* The context's, at the last save. */
  int cause;           /* The errno of the last save, if that failed. */
  Archive in, out;
} Checkpoint;

/* What one instance may have: a table for each method and measure, and then its solvers. */
enum { TABLES = METHOD_COUNT * MEASURES };

static Table *table_at(Memo *memo, size_t index) { return &memo->tables[index / MEASURES][index % MEASURES]; }

/* The waiting section that has this name, or NULL. The name is left in `name`. */
static Section *find_section(Checkpoint *self, const Instance *instance, const Memo *memo, size_t index) {
  Context *context = &self->context;
  const size_t code = index < TABLES ? index : TABLES + solver_number(memo->solvers[index - TABLES].solver);
  words_assign(context, &self->name, (Position){(const int64_t[]){(int64_t)code}, 1});
  instance_identify(context, instance, &self->name);
  whole_sum_identify(self->engine, context, instance, &self->name);
  const uint64_t found = table_get(&self->by_name, words_view(&self->name));
  return found && self->sections.items[found - 1].is_waiting ? &self->sections.items[found - 1] : NULL;
}

static void close_file(Checkpoint *self) {
  if (self->in.stream) (void)fclose(self->in.stream);
  self->in.stream = NULL;
  self->sections.count = 0;
  table_free(&self->context, &self->by_name);
}

/* How many bytes of the heading the file has. */
static size_t read_heading(Checkpoint *self) {
  size_t same = 0;
  while (same < self->heading.count && getc(self->in.stream) == (unsigned char)self->heading.items[same])
    same++;
  return same;
}

/* Reads what follows the heading, to the end, and says whether it is whole. */
static bool list_sections(Checkpoint *self) {
  Archive *in = &self->in;
  *in = (Archive){.stream = in->stream};
  for (Section section = {.is_waiting = true};
       !fgetpos(in->stream, &section.start) && archive_has_more(in);) {
    for (self->name.count = 0; archive_has_more(in);)
      (void)VECTOR_PUSH(&self->context, &self->name, (int64_t)archive_get(in));
    archive_next_run(in);
    archive_next_run(in);
    if (VECTOR_PUSH(&self->context, &self->sections, section))
      table_put(&self->context, &self->by_name, words_view(&self->name), self->sections.count);
  }
  archive_next_run(in);
  const uint64_t digest = in->digest;
  const bool agrees = archive_get(in) == digest;
  archive_next_run(in);
  return agrees && !in->has_failed && getc(in->stream) == EOF;
}

static void seek_section(Checkpoint *self, const Section *section) {
  self->in.count = self->in.next = 0;
  self->in.is_at_end = false;
  self->in.has_failed = fsetpos(self->in.stream, &section->start) != 0;
}

static void copy_section(Checkpoint *self, const Section *section) {
  seek_section(self, section);
  for (int run = 0; run < 2; run++) {
    while (archive_has_more(&self->in)) archive_put(&self->out, archive_get(&self->in));
    archive_next_run(&self->in);
    archive_end_run(&self->out);
  }
  self->out.has_failed |= self->in.has_failed;
}

/* An entry for a genus is a place in a list that is not saved. */
static bool is_worth_saving(Memo *memo, size_t index) {
  return index % MEASURES != GENUS && !table_is_empty(table_at(memo, index));
}

static void write_memo(Checkpoint *self, const Instance *instance, Memo *memo) {
  for (size_t i = 0; i < TABLES + memo->count; i++) {
    const Solving *solving = i < TABLES ? NULL : &memo->solvers[i - TABLES];
    if ((solving ? !solving->solver->save : !is_worth_saving(memo, i)) ||
        find_section(self, instance, memo, i))
      continue;
    for (size_t j = 0; j < self->name.count; j++) archive_put(&self->out, (uint64_t)self->name.items[j]);
    archive_end_run(&self->out);
    if (solving)
      solving->solver->save(solving, &self->out);
    else
      table_save(table_at(memo, i), &self->out);
    archive_end_run(&self->out);
  }
}

static bool write_draft(Checkpoint *self) {
  const Engine *engine = self->engine;
  Archive *out = &self->out;
  (void)remove(self->draft);
  *out = (Archive){.stream = platform_open_draft(self->draft, self->path)};
  if (!out->stream) return false;
  out->has_failed = fputs(self->heading.items, out->stream) == EOF;
  for (size_t i = 0; i < self->sections.count; i++)
    if (self->sections.items[i].is_waiting) copy_section(self, &self->sections.items[i]);
  for (size_t i = 0; i < engine->memos.count; i++)
    if (engine->memos.items[i] && whole_sum_is_identified(engine, engine->catalogue->instances.items[i]))
      write_memo(self, engine->catalogue->instances.items[i], engine->memos.items[i]);
  archive_end_run(out);
  archive_put(out, out->digest);
  archive_end_run(out);
  const bool is_written = !out->has_failed && context_ok(&self->context) && platform_flush(out->stream);
  return fclose(out->stream) == 0 && is_written;
}

static void reopen_file(Checkpoint *self) {
  self->in.stream = fopen(self->path, "rb");
  if (!self->in.stream || read_heading(self) < self->heading.count || !list_sections(self)) close_file(self);
}

/* The sections that were copied come first in the new file, and still wait. */
static void save(Checkpoint *self) {
  size_t waiting = 0;
  for (size_t i = 0; i < self->sections.count; i++) waiting += self->sections.items[i].is_waiting;
  errno = EIO;
  bool is_saved = write_draft(self);
  if (is_saved) {
    close_file(self);
    is_saved = platform_rename(self->draft, self->path);
  }
  self->cause = is_saved ? 0 : errno;
  if (!is_saved) (void)remove(self->draft);
  if (!is_saved) return;
  self->saved_work = self->engine->context->work;
  if (waiting) reopen_file(self);
  for (size_t i = waiting; i < self->sections.count; i++) self->sections.items[i].is_waiting = false;
}

/* The memo may grow fourfold from one save to the next, so a pause of 100 times the cost keeps that under a
 * twentieth. A pause that grows with the run spares the disk. */
static void pause_after(Checkpoint *self, double began) {
  enum { TIMES_THE_COST = 100, SHARE_OF_THE_RUN = 8, AN_HOUR = 3600 };
  const double now = platform_seconds(), share = (now - self->start) / SHARE_OF_THE_RUN,
               least = 1 + (share < AN_HOUR ? share : AN_HOUR), paid = TIMES_THE_COST * (now - began);
  self->due = now + (paid > least ? paid : least);
}

static void save_if_due(void *user) {
  Checkpoint *self = user;
  const double now = platform_seconds();
  if (now < self->due) return;
  save(self);
  pause_after(self, now);
}

/* Whether a file is absent, or begins as ours do. */
static bool may_replace(const char *path) {
  FILE *stream = platform_is_device(path) ? NULL : fopen(path, "rb");
  if (!stream) return !platform_is_device(path) && errno == ENOENT;
  char head[sizeof MAGIC];
  const size_t length = fread(head, 1, strlen(MAGIC), stream);
  const bool is_ours = !ferror(stream) && !memcmp(head, MAGIC, length);
  (void)fclose(stream);
  return is_ours;
}

/* Why the file cannot be used, or NULL. */
static const char *open_file(Checkpoint *self) {
  if (!may_replace(self->path)) return "is no checkpoint, or cannot be read; choose another name";
  if (!may_replace(self->draft))
    return "needs its name with .part after it, which is taken; choose another name";
  self->in.stream = fopen(self->path, "rb");
  const size_t same = self->in.stream ? read_heading(self) : 0;
  if (same == 0 || (same == self->heading.count && list_sections(self))) return NULL;
  return same == self->heading.count || feof(self->in.stream)
             ? "is damaged; use a copy of it, or another name"
         : same < self->version_length ? "is from another version of solve; use that version, or another name"
                                       : "is for another question, or its files have changed; ask the one on "
                                         "its second line, or use another name";
}

static void checkpoint_free(Engine *engine) {
  Checkpoint *self = engine->checkpoint;
  close_file(self);
  VECTOR_FREE(&self->context, &self->heading);
  VECTOR_FREE(&self->context, &self->sections);
  VECTOR_FREE(&self->context, &self->name);
  release(engine->context, self);
  engine->checkpoint = NULL;
  engine->context->keep = NULL;
}

bool engine_begin_checkpoint(Engine *engine, const char *path, const char *version, const char *question) {
  Context *context = engine->context;
  Checkpoint *self = engine->checkpoint = allocate(context, 1, sizeof *self);
  if (!self) return false;
  self->engine = engine;
  self->start = platform_seconds();
  self->saved_work = context->work;
  context_init(&self->context);
  text_print(&self->context, &self->heading, "%s%s\n", MAGIC, version);
  self->version_length = self->heading.count;
  text_print(&self->context, &self->heading, "%s\n", question);
  if (!platform_follow_links(path, self->path)) self->cause = errno;
  (void)snprintf(self->draft, sizeof self->draft, "%s.part", self->path);
  const char *flaw = self->cause || !context_ok(&self->context) ? NULL : open_file(self);
  if (!flaw && !self->cause && context_ok(&self->context) && self->sections.count == 0) save(self);
  if (!context_ok(&self->context)) out_of_memory(context);
  if (flaw) context_fail(context, FAULT_INPUT, "--checkpoint '%.200s' %s", path, flaw);
  if (self->cause)
    context_fail(context, FAULT_INPUT, "cannot write '%.200s': %s", path, strerror(self->cause));
  pause_after(self, self->start);
  context->keep = save_if_due;
  context->keeper = self;
  if (!context_ok(context)) checkpoint_free(engine);
  return context_ok(context);
}

int engine_end_checkpoint(Engine *engine) {
  Checkpoint *self = engine->checkpoint;
  if (!self) return 0;
  if (self->saved_work != engine->context->work) save(self);
  const int cause = self->cause;
  checkpoint_free(engine);
  return cause;
}

void checkpoint_recall(Engine *engine, const Instance *instance, Memo *memo) {
  Checkpoint *self = engine->checkpoint;
  Context *context = engine->context;
  for (size_t i = 0; self && self->sections.count && i < TABLES + memo->count && context_ok(context); i++) {
    Section *section = find_section(self, instance, memo, i);
    if (!section) continue;
    seek_section(self, section);
    archive_next_run(&self->in);
    if (i < TABLES)
      table_load(context, table_at(memo, i), &self->in);
    else
      memo->solvers[i - TABLES].solver->load(&memo->solvers[i - TABLES], &self->in);
    if (self->in.has_failed)
      context_fail(context, FAULT_INPUT,
                   "--checkpoint '%.200s' is damaged; use a copy of it, or another name", self->path);
    section->is_waiting = !context_ok(context);
  }
}

void checkpoint_put_away(Engine *engine) {
  Checkpoint *self = engine->checkpoint;
  if (!self) return;
  save(self);
  close_file(self);
  reopen_file(self);
}
