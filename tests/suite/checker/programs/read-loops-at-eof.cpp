// Expected: TLE, and line 5, which never ends at EOF.
#include <cstdio>
int read() {
    int value = 0, digit = getchar();
    while (digit < '0' || digit > '9') digit = getchar();
    for (; digit >= '0' && digit <= '9'; digit = getchar()) value = value * 10 + digit - '0';
    return value;
}
int main() {
    for (int index = 0; index < 1000; index++) printf("%d\n", read());
}
