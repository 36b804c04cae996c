#include "base/text_file.h"

#include "base/platform.h"
#include "base/tidy.h"

#include <errno.h>
#include <string.h>

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

static void add_byte(TextFile *file, char byte) {
  Text *line = &file->line;
  if (line->count >= LONGEST_LINE)
    context_fail(file->context, FAULT_INPUT, "the line is past the limit of 16 MiB; shorten it");
  if (!context_ok(file->context)) return;
  text_add(file->context, line, &byte, 1);
  /* Files that were joined together have one at the start of each. */
  if (line->count == strlen(BYTE_ORDER_MARK) && !strcmp(line->items, BYTE_ORDER_MARK)) line->count = 0;
}

static int next_byte(TextFile *file) {
  if (file->stream) return platform_read_byte(file->stream);
  return *file->bytes ? (unsigned char)*file->bytes++ : EOF;
}

bool text_file_next(TextFile *file) {
  int byte = next_byte(file);
  if (byte == '\n' && file->after_return) byte = next_byte(file);
  const bool has_line = byte != EOF;
  file->line.count = 0;
  file->number++;
  for (; byte != EOF && byte != '\n' && byte != '\r' && byte != '\0'; byte = next_byte(file))
    add_byte(file, (char)byte);
  tidy(&file->line);
  file->after_return = byte == '\r';
  if (byte == '\0')
    return context_fail(file->context, FAULT_INPUT, "it is UTF-16, or not text at all; save it as UTF-8");
  if (file->stream && ferror(file->stream))
    return context_fail(file->context, FAULT_INPUT, "%s", strerror(errno));
  return has_line;
}

bool text_file_open(TextFile *file, const char *path) {
  file->stream = fopen(path, "rb");
  return file->stream ||
         context_fail(file->context, FAULT_INPUT, "cannot open '%.200s': %s; check its name and folder", path,
                      strerror(errno));
}

void text_file_close(TextFile *file) {
  if (file->stream) (void)fclose(file->stream);
  VECTOR_FREE(file->context, &file->line);
}

bool text_file_read(TextFile *file, size_t most, Text *text) {
  Context *context = file->context;
  while (context_work(context, 1 + file->line.count) && text_file_next(file)) {
    text_add(context, text, text_string(&file->line), file->line.count);
    text_put(context, text, "\n");
    if (text->count > most)
      context_fail(context, FAULT_INPUT, "the file is past the limit of %zu MiB; shorten it", most >> 20);
  }
  text_file_close(file);
  return context_ok(context);
}

static bool write_and_close(FILE *stream, const Text *text) {
  const bool is_written = stream && fwrite(text_string(text), 1, text->count, stream) == text->count;
  return stream && fclose(stream) == 0 && is_written;
}

static bool write_beside_and_rename(const char *path, const Text *text) {
  enum { TRIES = 100 };
  char draft[PATH_SIZE];
  FILE *stream = NULL;
  errno = EEXIST;
  for (int i = 0; !stream && errno == EEXIST && i < TRIES; i++) {
    errno = ERANGE;
    if (snprintf(draft, sizeof draft, "%s.%d.part", path, i) < (int)sizeof draft)
      stream = platform_open_draft(draft, path);
  }
  if (!stream) return false;
  if (write_and_close(stream, text) && platform_replace(draft, path, text_string(text), text->count))
    return true;
  const int cause = errno;
  (void)remove(draft);
  errno = cause;
  return false;
}

bool text_file_write(Context *context, const char *path, const Text *text) {
  char target[PATH_SIZE];
  return (platform_follow_links(path, target) &&
          (platform_is_device(target) ? write_and_close(fopen(target, "wb"), text)
                                      : write_beside_and_rename(target, text))) ||
         context_fail(context, FAULT_INPUT, "cannot write '%.200s': %s", path, strerror(errno));
}
