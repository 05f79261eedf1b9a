#include "cli/shared/command.hpp"

int main(int count, char** arguments) { return riposte::cli::run_command_line(count, arguments); }
