# A game with no C++ in it.
cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES C)

find_package(riposte 0.1 REQUIRED)
add_executable(game main.c)
target_link_libraries(game PRIVATE riposte::riposte)
