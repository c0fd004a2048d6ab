/* What beginners use of <windows.h>: pauses, colours, the cursor and code pages. None of it changes the output. */
#pragma once

#include <stdlib.h>
#include <string.h>

typedef void *HANDLE;
typedef int BOOL;
typedef unsigned short WORD;
typedef unsigned DWORD, UINT;
typedef struct {
    short X, Y;
} COORD;

#ifndef TRUE
#define TRUE 1
#define FALSE 0
#endif

enum { CP_UTF8 = 65001, STD_INPUT_HANDLE = -10, STD_OUTPUT_HANDLE = -11 };
enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };

#define Sleep(milliseconds) ((void)(milliseconds))
#define Beep(frequency, milliseconds) ((void)0)
#define GetStdHandle(which) ((HANDLE)0)
#define SetConsoleCP(page) TRUE
#define SetConsoleOutputCP(page) TRUE
#define SetConsoleTitle(title) TRUE
#define SetConsoleTitleA(title) TRUE
#define SetConsoleTextAttribute(console, colours) TRUE
#define SetConsoleCursorPosition(...) TRUE
