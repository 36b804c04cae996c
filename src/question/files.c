/* The files that a question names: where they are, and whether they come from a disk at all. */
#include "question/question.h"

#include "base/platform.h"
#include "base/source_digest.h"

#include <errno.h>
#include <string.h>

/* NULL after a fault. */
static const char *path_of(Question *question, const char *name) {
  Scope *scope = &question->scope;
  const size_t folder =
      question->batch && platform_is_relative(name) ? platform_folder_length(question->batch) : 0;
  return folder ? arena_print(scope->context, &scope->arena, "%.*s%s", (int)folder, question->batch, name)
                : name;
}

bool open_file(const solve_client *client, const char *path, TextFile *file) {
  if (!client || !client->read_file) return text_file_open(file, path);
  file->bytes = client->read_file(path, client->user);
  return file->bytes ||
         context_fail(file->context, FAULT_INPUT, "there is no file '%.200s'; check its name", path);
}

bool read_named_file(Question *question, const char *name, Text *text, Argument *argument) {
  TextFile file = {.context = question->scope.context};
  argument->file = path_of(question, name);
  argument->is_carried = question->carried;
  for (size_t i = 0; question->carried && i < question->carried->count && !argument->word; i++)
    if (!strcmp(question->carried->items[i].name, name)) argument->word = question->carried->items[i].text;
  if (question->carried)
    return argument->word ||
           context_fail(file.context, FAULT_INPUT, "the certificate does not carry this file");
  if (!argument->file || !open_file(question->client, argument->file, &file) ||
      !text_file_read(&file, LONGEST_FILE, text))
    return false;
  argument->word = text_string(text);
  return true;
}

bool write_named_file(Question *question, OptionId id, const Text *text) {
  Context *context = question->scope.context;
  const solve_client *client = question->client;
  const char *path = path_of(question, question->options.given[id]);
  if (!context_ok(context)) return false;
  if (!client || !client->write_file) return text_file_write(context, path, text);
  return client->write_file(path, text_string(text), client->user) ||
         context_fail(context, FAULT_INPUT, "cannot write '%.200s'", path);
}

static bool is_on_disk(const Question *question) {
  return !question->client || !question->client->write_file;
}

static uint64_t digest_with_text(uint64_t digest, const char *text) {
  do digest = digest_with(digest, (unsigned char)*text);
  while (*text++);
  return digest;
}

uint64_t fingerprint_of(const Question *question, uint64_t files, bool misere) {
  const Options *options = &question->options;
  uint64_t digest = digest_with_text(digest_with(files, misere + 2U * question_has(question, OPTION_RIGHT)),
                                     text_string(&question->games));
  for (size_t i = 0; i < options->ranges.count; i++)
    digest = digest_with_text(digest, options->ranges.items[i]);
  for (size_t i = 0; i < options->after.count; i++)
    digest = digest_with_text(digest, options->after.items[i]);
  return digest;
}

uint64_t digest_of_files(const Question *question) {
  uint64_t digest = 0;
  for (size_t i = 0; i < question->givens.count; i++) {
    const Given given = question->givens.items[i];
    const Argument *argument = &question->summands.items[given.summand].arguments[given.parameter];
    if (argument->file) digest = digest_with_text(digest, argument->word);
  }
  return digest;
}

bool begin_checkpoint(Question *question, Engine *engine) {
  Context *context = question->scope.context;
  if (!question_has(question, OPTION_CHECKPOINT)) return true;
  if (!is_on_disk(question))
    return context_fail(context, FAULT_INPUT,
                        "--checkpoint needs a disk, and there is none here; leave it out");
  const char *path = path_of(question, question->options.given[OPTION_CHECKPOINT]);
  const uint64_t digest = digest_of_files(question);
  Text subject = {0};
  write_subject(question, &subject);
  if (digest) text_print(context, &subject, " # files %016" PRIx64, digest);
  if (context_ok(context))
    engine_begin_checkpoint(engine, path, SOLVE_VERSION " " SOURCE_DIGEST, text_string(&subject));
  VECTOR_FREE(context, &subject);
  return context_ok(context);
}

static bool is_same_file(const Question *question, const char *a, const char *b) {
  return a && b && (is_on_disk(question) ? platform_same_file(a, b) : !strcmp(a, b));
}

static bool is_an_input(const Question *question, const char *path) {
  for (size_t i = 0; i < question->givens.count; i++) {
    const Given given = question->givens.items[i];
    if (is_same_file(question, path, question->summands.items[given.summand].arguments[given.parameter].file))
      return true;
  }
  return is_same_file(question, path, question->batch);
}

/* Whether writing there loses nothing, or only what --proof or --svg wrote. */
static bool is_ours_to_replace(const char *path) {
  static const char *const STREAMS[] = {"/dev/stdout", "/dev/stderr", "/dev/null", "NUL"};
  for (size_t i = 0; i < COUNT_OF(STREAMS); i++)
    if (!strcmp(path, STREAMS[i]) && platform_is_device(path)) return true;
  if (platform_is_device(path)) return false;
  FILE *stream = fopen(path, "rb");
  if (!stream) return errno == ENOENT;
  char head[200] = {0};
  const bool is_empty = fread(head, 1, sizeof head - 1, stream) == 0 && !ferror(stream);
  (void)fclose(stream);
  return is_empty || !strncmp(head, CERTIFICATE_MAGIC, strlen(CERTIFICATE_MAGIC)) ||
         (!strncmp(head, "<svg ", strlen("<svg ")) && strstr(head, SVG_STYLE "\n<title>"));
}

/* A batch file may be someone else's, so only the command line can allow it more. */
bool check_outputs(Question *question) {
  static const OptionId OUTPUTS[] = {OPTION_PROOF, OPTION_SVG};
  Context *context = question->scope.context;
  const char *earlier = NULL, *kept = question->options.given[OPTION_CHECKPOINT];
  if (question->batch && question_has(question, OPTION_OVERWRITE) &&
      !question->options.is_default[OPTION_OVERWRITE])
    return context_fail(context, FAULT_INPUT,
                        "a line cannot give --overwrite; put it after 'solve batch FILE'");
  for (size_t i = 0; i < COUNT_OF(OUTPUTS); i++) {
    const char *name = question->options.given[OUTPUTS[i]], *path = name ? path_of(question, name) : NULL;
    if (!path) continue;
    const char *loss =
        is_an_input(question, path) ? "a file that the question reads; choose another name"
        : kept && is_same_file(question, path, path_of(question, kept))
            ? "the checkpoint; give each its own file"
        : is_same_file(question, path, earlier) ? "the certificate; give each its own file"
        : question->batch && is_on_disk(question) && !question_has(question, OPTION_OVERWRITE) &&
                !is_ours_to_replace(path)
            ? "a file that is no certificate or picture; choose another name, or give the batch --overwrite"
            : NULL;
    if (loss)
      return context_fail(context, FAULT_INPUT, "--%s '%.200s' would replace %s", OPTIONS[OUTPUTS[i]].name,
                          path, loss);
    earlier = path;
  }
  return context_ok(context);
}
