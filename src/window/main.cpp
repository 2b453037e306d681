#include "window/program.hpp"

int main(int argc, char** argv) { return minesweeper::runWindowProgram(argc, argv); }
