#include "base/archive.h"

static void digest_block(Archive *archive) {
  uint64_t digest = digest_with(archive->digest, archive->count);
  for (size_t i = 0; i < archive->count; i++) digest = digest_with(digest, archive->block[i]);
  archive->digest = digest;
}

static void write_block(Archive *archive) {
  const uint64_t count = archive->count;
  digest_block(archive);
  archive->has_failed =
      archive->has_failed || fwrite(&count, sizeof count, 1, archive->stream) != 1 ||
      fwrite(archive->block, sizeof count, archive->count, archive->stream) != archive->count;
  archive->count = 0;
}

void archive_put(Archive *archive, uint64_t word) {
  archive->block[archive->count++] = word;
  if (archive->count == ARCHIVE_BLOCK) write_block(archive);
}

void archive_end_run(Archive *archive) {
  if (archive->count) write_block(archive);
  write_block(archive);
}

static void read_block(Archive *archive) {
  uint64_t count = 0;
  archive->has_failed = archive->has_failed || fread(&count, sizeof count, 1, archive->stream) != 1 ||
                        count > ARCHIVE_BLOCK ||
                        fread(archive->block, sizeof count, (size_t)count, archive->stream) != count;
  archive->count = archive->has_failed ? 0 : (size_t)count;
  archive->next = 0;
  archive->is_at_end = archive->count == 0;
  digest_block(archive);
}

bool archive_has_more(Archive *archive) {
  if (archive->next == archive->count && !archive->is_at_end) read_block(archive);
  return !archive->is_at_end && !archive->has_failed;
}

uint64_t archive_get(Archive *archive) {
  if (archive_has_more(archive)) return archive->block[archive->next++];
  archive->has_failed = true;
  return 0;
}

void archive_next_run(Archive *archive) {
  while (!archive->is_at_end) read_block(archive);
  archive->is_at_end = false;
}
