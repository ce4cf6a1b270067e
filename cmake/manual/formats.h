/* Each function writes every command and its flags, in one language. */
#ifndef MANUAL_FORMATS_H
#define MANUAL_FORMATS_H

#include <stdio.h>

void format_man(FILE *out);
void format_bash(FILE *out);
void format_zsh(FILE *out);

#endif
