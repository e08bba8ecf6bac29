// Answers questions about the C++ rules that follow it, where their macros cannot reach it.
// `process.rs` describes the protocol.

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <limits>
#include <new>
#include <string>
#include <tuple>
#include <type_traits>
#include <vector>
#ifdef _WIN32
#include <io.h>
#endif

namespace sg_driver {

#ifdef _WIN32
const char *const nowhere = "NUL";
int copy_descriptor(int descriptor) { return _dup(descriptor); }
#else
const char *const nowhere = "/dev/null";
// <unistd.h> would take names that rules may want, such as `link` and `pipe`.
#ifdef __APPLE__
int copy_descriptor(int) __asm__("_dup");
#else
int copy_descriptor(int) __asm__("dup");
#endif
#endif

// Keeps a standard stream for the protocol, and gives the rules the null device in its place.
std::FILE *take(std::FILE *stream, const char *mode) {
    std::FILE *own = fdopen(copy_descriptor(fileno(stream)), mode);
    if (!own || !std::freopen(nowhere, mode, stream)) std::abort();
    return own;
}

std::FILE *const requests = take(stdin, "rb");
std::FILE *const replies = take(stdout, "wb");

using Number = unsigned long long;

// The position that is asked about, how much of it is read, and the reply.
std::vector<Number> numbers;
std::size_t used;
std::string line;

void send() {
    line += '\n';
    std::fwrite(line.data(), 1, line.size(), replies);
    if (std::fflush(replies) != 0) std::_Exit(0);
    line.clear();
}

template <class T, class = void> constexpr bool is_tuple = false;
template <class T> constexpr bool is_tuple<T, decltype(void(std::tuple_size<T>::value))> = true;
template <class T, class = void> constexpr bool is_list = false;
template <class T> constexpr bool is_list<T, decltype(void(std::begin(std::declval<T &>())))> = true;

// Writes the layout of `part`, and lowers `largest` to what it can hold.
template <class T> void describe(const T &part, Number &largest) {
    if constexpr (std::is_integral_v<T> && !std::is_same_v<T, bool>) {
        // The upper half of an unsigned type is where a number lands that went below zero.
        auto most = std::numeric_limits<std::make_signed_t<T>>::max();
        if (sizeof(T) <= sizeof(Number) && Number(most) < largest) largest = most;
        line += 'n';
    } else if constexpr (std::is_same_v<T, std::string>) {
        line += 's';
    } else if constexpr (is_tuple<T>) {
        std::apply([&](auto &...parts) { (sg_driver::describe(parts, largest), ...); }, part);
    } else if constexpr (is_list<T>) {
        line += '[';
        sg_driver::describe(typename T::value_type(), largest);
        line += ']';
    } else {
        line += '?';
    }
}

template <class T> void read(T &part) {
    if constexpr (std::is_integral_v<T>) {
        part = T(numbers[used++]);
    } else if constexpr (is_tuple<T>) {
        std::apply([](auto &...parts) { (sg_driver::read(parts), ...); }, part);
    } else if constexpr (is_list<T>) {
        while (used < numbers.size()) {
            typename T::value_type item{};
            sg_driver::read(item);
            part.insert(part.end(), item);
        }
    }
}

template <class T> void write_digits(T number) {
    if (number / 10 != 0) write_digits(number / 10);
    line += char('0' + (number < 0 ? -(number % 10) : number % 10));
}

template <class T> void write(const T &value) {
    if constexpr (std::is_same_v<T, bool>) {
        line += value ? "true" : "false";
    } else if constexpr (std::is_same_v<T, char>) {
        sg_driver::write(std::string(1, value));
    } else if constexpr (std::is_integral_v<T>) {
        if (value < 0) line += '-';
        write_digits(value);
    } else if constexpr (std::is_floating_point_v<T>) {
        line += std::to_string(value);
    } else if constexpr (std::is_constructible_v<std::string, T>) {
        line += '"';
        for (unsigned char letter : std::string(value)) {
            char escape[8];
            if (letter >= ' ' && letter != '"' && letter != '\\') line += letter;
            else line.append(escape, std::snprintf(escape, sizeof escape, "\\u%04x", letter));
        }
        line += '"';
    } else {
        static_assert(is_tuple<T> || is_list<T>,
                      "rules give bools, integers, pairs, tuples, containers and strings");
        line += '[';
        auto write_item = [](const auto &item) {
            if (line.back() != '[') line += ',';
            sg_driver::write(item);
        };
        if constexpr (is_tuple<T>) std::apply([&](auto &...items) { (write_item(items), ...); }, value);
        else if constexpr (is_list<T>) for (const auto &item : value) write_item(item);
        line += ']';
    }
}

struct Function {
    const char *name;
    void (*call)();
};
std::vector<Function> functions;

template <class... Parts> struct Parameters {};

template <class Result, class... Parts> Parameters<Parts...> parameters_of(Result (*)(Parts...));

// The fewest parameters that `Call` needs. Those with defaults, such as a depth, are left to the user.
template <class Call, class... First> auto needed(Parameters<First...> all, Parameters<>) { return all; }

template <class Call, class... First, class Next, class... Rest>
auto needed(Parameters<First...> first, Parameters<Next, Rest...>) {
    if constexpr (std::is_invocable_v<Call, First...>) return first;
    else return sg_driver::needed<Call>(Parameters<First..., Next>(), Parameters<Rest...>());
}

template <class Call, class... Parts>
void add(const char *name, const char *names, Call call, Parameters<Parts...>) {
    static_assert(!std::is_void_v<std::invoke_result_t<Call, Parts...>>,
                  "a function of the rules must return its result");
    using Position = std::tuple<std::decay_t<Parts>...>;
    Number largest = -1;
    line = std::string(name) + ' ';
    sg_driver::describe(Position(), largest);
    line += ' ' + std::to_string(largest) + ' ' + names;
    send();
    // Each function's `Call` is a type of its own, so each has its own `kept`.
    static const Call kept = call;
    functions.push_back({name, [] {
        Position position;
        sg_driver::read(position);
        std::apply([](auto &...parts) { sg_driver::write(kept(static_cast<Parts &&>(parts)...)); },
                   position);
    }});
}

// `call` passes its arguments on to the user's `function`, whose pointer knows nothing of defaults.
template <class Pointer, class Call>
void add_function(const char *name, const char *names, Pointer function, Call call) {
    using All = decltype(sg_driver::parameters_of(function));
    sg_driver::add(name, names, call, sg_driver::needed<Call>(Parameters<>(), All()));
}

template <class T> void add_alphabet(const T &alphabet) {
    line = "ALPHABET ";
    sg_driver::write(alphabet);
    send();
}

// It follows the rules, and calls `add_function` for each of their functions.
void add_all();

void answer_request(const Function &function, Number milliseconds) {
    using Clock = std::chrono::steady_clock;
    const auto deadline = Clock::now() + std::chrono::milliseconds(milliseconds);
    std::string positions;
    for (int letter; (letter = std::getc(requests)) != '\n' && letter != EOF;) positions += letter;
    positions.pop_back();
    for (char *next = &positions[0]; *next;) {
        if ('0' <= *next && *next <= '9') {
            numbers.push_back(std::strtoull(next, &next, 10));
        } else if (*next++ == ']') {
            used = 0;
            function.call();
            send();
            numbers.clear();
            if (Clock::now() > deadline) break;
        }
    }
}

void serve() {
    add_all();
    char name[256];
    Number milliseconds;
    while (line = ".", send(), std::fscanf(requests, "%255s %llu", name, &milliseconds) == 2) {
        for (const Function &function : functions) {
            if (std::string(name) == function.name) answer_request(function, milliseconds);
        }
    }
}

}  // namespace sg_driver

int main() {
    try {
        sg_driver::serve();
        std::_Exit(0);
    } catch (const std::bad_alloc &) {
        sg_driver::line = "?there is not enough memory";
    } catch (const std::exception &error) {
        sg_driver::line = std::string("!an exception was thrown: ") + error.what();
    }
    sg_driver::send();
    std::_Exit(0);
}

#define main sg_main_of_the_rules
