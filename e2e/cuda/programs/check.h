// Each program prints only the checks that fail, and then `done`.
#pragma once

#include <stdio.h>

#define EXPECT(holds) ((holds) || printf("line %d: %s\n", __LINE__, #holds))
