/* Counts the turns of each loop and function, and reports them each time that their sum has grown by 1/256. */
static unsigned long long dedale_counts[COUNT + 1], dedale_total, dedale_next;

__attribute__((noinline)) static void dedale_report(void) {
    char line[24 * COUNT + 1] = "", *end = line;
    for (unsigned index = 0; index < COUNT; index++) end += snprintf(end, 24, "%llu ", dedale_counts[index]);
    fprintf(stderr, "\n@turns %s@\n", line);
    dedale_next = dedale_total + dedale_total / 256 + 64;
}

static inline void dedale_turn(unsigned repeater) {
    dedale_counts[repeater]++;
    if (++dedale_total > dedale_next) dedale_report();
}
