/* A subcommand's help. The man page, the manual's tables and shell completion all read this layout.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>

#include "cli.h"

enum { LINE_WIDTH = 79, HELP_COLUMN = 26 };

/* Prints words in lines that start at `margin`, where the cursor already is. */
static void print_wrapped(const char *text, int margin)
{
    for (int column = margin; *text;) {
        int length = (int)strcspn(text, " ");
        if (column > margin && column + 1 + length > LINE_WIDTH) {
            printf("\n%*s", margin, "");
            column = margin;
        } else if (column > margin) {
            column += printf(" ");
        }
        column += printf("%.*s", length, text);
        text += length + (text[length] == ' ');
    }
    putchar('\n');
}

static void print_option(const cli_option *option)
{
    int column = option->letter ? printf("  -%c, ", option->letter) : printf("      ");
    column += printf("--%s%s%s", option->name, option->value ? " " : "", option->value ? option->value : "");
    if (column + 2 > HELP_COLUMN) {
        putchar('\n');
        column = 0;
    }
    printf("%*s", HELP_COLUMN - column, "");
    print_wrapped(option->help, HELP_COLUMN);
}

void cli_print_help(const cli_command *command)
{
    printf("Usage: burgh %s %s [OPTION]...\n\n", command->name, command->operands);
    print_wrapped(command->details, 0);
    puts("\nOptions:");
    for (int i = 0; cli_option_at(command, i); i++)
        print_option(cli_option_at(command, i));
    printf("\nExample:\n  burgh %s%s%s\n", command->name, *command->example ? " " : "", command->example);
}
