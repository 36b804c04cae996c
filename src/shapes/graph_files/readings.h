/* The ways to read a graph file. Each has a file here, and a row of the table in graph_file.c. */
#ifndef READINGS_H
#define READINGS_H

#include "shapes/graph_files/named_graph.h"
#include "shapes/graph_files/sheet.h"

typedef struct {
  const char *text;
  int64_t number; /* Which graph, from 1. */
  Sheet sheet;    /* Filled only for the readings that need it. */
} Source;

/* A failure is left in the context. */
typedef void Reader(Context *context, NamedGraph *graph, const Source *source);
Reader plain_read, csv_read, headed_read, counted_read, dimacs_read, graph6_read;

bool is_dimacs(const char *text);
bool is_graph6(const char *text);
size_t graph6_count(const char *text);

/* As 1-2 and a->b are, and Jean-Luc is not. */
bool is_dashed_pair(const char *name, size_t length);

/* Adds these cells of the row as a vertex or an edge. More than two are refused. */
void csv_add_cells(Context *context, NamedGraph *graph, const Sheet *sheet, const Row *row, const Cell *cells,
                   size_t count);

/* Adds the rows from `first` on. */
void csv_add_rows(Context *context, NamedGraph *graph, const Sheet *sheet, size_t first);

typedef struct {
  size_t rows;       /* How many `headed` leaves out. */
  bool is_clear;     /* Whether they are a heading even where `plain` could read them. */
  const Row *labels; /* The one that says source and target, or NULL. */
  size_t ends[2];    /* Which of its cells do. */
} Heading;

Heading heading_find(const Sheet *sheet);

/* Whether the first row agrees with the rest as their counts, and would then change the graph. */
bool has_counts(const Sheet *sheet);

#endif
