#include "window/program.hpp"

int main(int argc, char** argv) { return minesweeper::window::runWindowProgram(argc, argv); }
