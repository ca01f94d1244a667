// Expected: line 11, and no guess about state that is not reset.
#include "correct.h"
struct { int states[64]; volatile int error; } pending;
int main() {
    reference::read_board();
    volatile int tail = 0;
    for (int index = 0; index < reference::query_count; index++) {
        int answer = reference::solve_query();
        // Each query pushes 40 states, so the second one overflows the queue.
        for (int state = 0; state < 40 && tail <= 64; state++)
            pending.states[tail++] = 1;
        printf("%d\n", answer + pending.error);
    }
}
