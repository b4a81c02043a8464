// The whole standard library at once, as with GCC, and those of its extensions that contestants use.
#ifndef DEDALE_BITS_STDCXX_H
#define DEDALE_BITS_STDCXX_H

#include <cassert>
#include <cctype>
#include <cerrno>
#include <cfloat>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>

#include <algorithm>
#include <any>
#include <array>
#include <bit>
#include <bitset>
#include <charconv>
#include <chrono>
#include <compare>
#include <complex>
#include <concepts>
#include <deque>
#include <exception>
#include <forward_list>
#include <fstream>
#include <functional>
#include <initializer_list>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numbers>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <ranges>
#include <regex>
#include <set>
#include <span>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <variant>
#include <vector>

namespace std {

template <class Integer> constexpr Integer __euclid(Integer a, Integer b) {
    return b == 0 ? a : __euclid<Integer>(b, a % b);
}

template <class Integer> constexpr Integer __lg(Integer n) {
    return 63 - __builtin_clzll(n);
}

} // namespace std

// libc++ keeps this name for a function of its own, which refuses signed numbers.
#define __gcd __euclid

#endif
