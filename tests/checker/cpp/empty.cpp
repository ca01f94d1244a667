// A valid program. If it fails to build or to start, the cause is the toolchain or the flags.
int main() {}
