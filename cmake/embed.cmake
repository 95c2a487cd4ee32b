# Script mode: writes OUTPUT, a C++ file whose function NAME returns the bytes of INPUT.
file(READ "${INPUT}" hex HEX)
string(LENGTH "${hex}" digits)
math(EXPR size "${digits} / 2")
string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
file(WRITE "${OUTPUT}" "#include <string_view>
namespace arcsmith::embedded {
std::string_view ${NAME}() { return {\"${bytes}\", ${size}}; }
}
")
