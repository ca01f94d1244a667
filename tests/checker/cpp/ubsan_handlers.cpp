// Replaces the library of UndefinedBehaviorSanitizer where the toolchain has none, as with MinGW.
// The compiler still emits the checks, and calls these functions with the data declared here.
#include <cstdio>
#include <cstdlib>
#include <stdint.h>

struct Location {
    const char *file;
    uint32_t line, column;
};

struct Type {
    uint16_t kind;
    uint16_t is_signed : 1, log2_bit_count : 15;
    char quoted_name[1];
};

struct ArithmeticError {
    Location location;
    const Type *type;
};

struct BoundsError {
    Location location;
    const Type *array_type, *index_type;
};

// An integer, or its address if it is wider than a pointer.
typedef uintptr_t Value;

namespace {

const size_t MAX_MESSAGE_BYTES = 256;

long long decode_value(const Type &type, Value value) {
    size_t bit_count = size_t(1) << type.log2_bit_count;
    if (bit_count > 8 * sizeof value) return *reinterpret_cast<const long long *>(value);
    if (!type.is_signed) return value;
    size_t unused_bit_count = 8 * sizeof value - bit_count;
    return intptr_t(value << unused_bit_count) >> unused_bit_count;
}

// A check reports only its first error, because it may fail in every iteration of a loop.
bool is_reported(const Location &location) { return !location.file; }

// The first line end completes any debug output.
void report_error(Location &location, const char *message, const char *type_name = "") {
    if (is_reported(location)) return;
    std::fprintf(stderr, "\n%s:%u:%u: runtime error: %s%s\n", location.file, location.line,
                 location.column, message, type_name);
    std::fflush(stderr);
    location.file = NULL;
}

// The type is omitted, because for an element GCC 5 gives that of its array.
void report_overflow(ArithmeticError *error) {
    report_error(error->location, "signed integer overflow");
}

}  // namespace

extern "C" {

void __ubsan_handle_out_of_bounds(BoundsError *error, Value index) {
    if (is_reported(error->location)) return;
    char message[MAX_MESSAGE_BYTES];
    long long index_value = decode_value(*error->index_type, index);
    snprintf(message, sizeof message, "index %lld out of bounds for type ", index_value);
    report_error(error->location, message, error->array_type->quoted_name);
}

void __ubsan_handle_add_overflow(ArithmeticError *error, Value, Value) { report_overflow(error); }
void __ubsan_handle_sub_overflow(ArithmeticError *error, Value, Value) { report_overflow(error); }
void __ubsan_handle_mul_overflow(ArithmeticError *error, Value, Value) { report_overflow(error); }
void __ubsan_handle_negate_overflow(ArithmeticError *error, Value) { report_overflow(error); }

void __ubsan_handle_divrem_overflow(ArithmeticError *error, Value, Value divisor) {
    if (decode_value(*error->type, divisor) == 0) {
        report_error(error->location, "division by zero");
    } else {
        report_overflow(error);
    }
}

// The compiler emits no code after this call.
void __ubsan_handle_missing_return(Location *location) {
    report_error(*location, "execution reached the end of a function without returning a value");
    std::exit(EXIT_FAILURE);
}

}  // extern "C"
