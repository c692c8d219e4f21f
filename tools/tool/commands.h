/* The commands of blupi-tool. Each gets the arguments from its own name on. */
#pragma once
#include "shared/base/options.h"

ExitStatus command_convert(int argc, char *const *argv);
ExitStatus command_ctl(int argc, char *const *argv);
ExitStatus command_info(int argc, char *const *argv);
ExitStatus command_move(int argc, char *const *argv);
ExitStatus command_names(int argc, char *const *argv);
ExitStatus command_preview(int argc, char *const *argv);
ExitStatus command_replay(int argc, char *const *argv);
ExitStatus command_solve(int argc, char *const *argv);
