/* The files that a question names: where they are, and whether they come from a disk at all. */
#include "question/question.h"

#include <string.h>

/* NULL after a fault. */
static const char *path_of(Question *question, const char *name) {
  Scope *scope = &question->scope;
  const char *slash = question->batch && name[0] != '/' ? strrchr(question->batch, '/') : NULL;
  return slash ? arena_print(scope->context, &scope->arena, "%.*s/%s", (int)(slash - question->batch),
                             question->batch, name)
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
