#pragma once

// Compiled once for all tests.

#include <gmock/gmock.h>

#include "precompiled_app.hpp"
