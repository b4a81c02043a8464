/* Goes at the head of a C or C++ program with mutants. The first line of the input holds the mutant's number
   and the turns that it is allowed. The original, number 0, tells its lines and its turns on standard error.
   The word `int` is avoided, since programs redefine it. */

static unsigned dedale_mutant;
static unsigned long long dedale_budget, dedale_turns;
static char dedale_reached[LINE_COUNT], dedale_is_traced;

__attribute__((constructor)) static void dedale_start(void) {
    if (!dedale_budget && scanf("%u %llu", &dedale_mutant, &dedale_budget) == 2) getchar();
}

__attribute__((destructor)) static void dedale_end(void) {
    if (dedale_is_traced) fprintf(stderr, "\n@turns %llu\n", dedale_turns);
}

static void dedale_turn(unsigned repeater) {
    (void)repeater;
    if (++dedale_turns > dedale_budget) dedale_end(), __builtin_trap();
}

static void dedale_reach(unsigned line) {
    if (dedale_mutant) return;
    if (!dedale_reached[line]) fprintf(stderr, "\n@line %u\n", line);
    dedale_reached[line] = dedale_is_traced = 1;
}

#ifdef __cplusplus
/* Before the program's own globals, which may be mutated. */
static char dedale_has_started = (dedale_start(), 1);
/* The input is already in the buffer of `stdin`, where `cin` must go on finding it. */
#define sync_with_stdio(...) sync_with_stdio(true)
#endif
