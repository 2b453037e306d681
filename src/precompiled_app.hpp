#pragma once

// Compiled once for `app`, the front ends and the tests, nearly all of whose files need these.

#include "app/app.hpp"
#include "precompiled.hpp"
