#include "tools/command.hpp"

int main(int count, char** arguments) { return riposte::tools::run_command_line(count, arguments); }
