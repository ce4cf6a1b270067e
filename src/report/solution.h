/* What the solver finds out about a puzzle, in words or as JSON. */
#ifndef REPORT_SOLUTION_H
#define REPORT_SOLUTION_H

#include <stdio.h>

#include <serpentine/snake_solver.h>

/* Runs a search to its verdict, and writes that as one line. */
sp_status solution_report(FILE *out, sp_solver *search, bool json, sp_error *error);

#endif
