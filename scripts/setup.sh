# shellcheck shell=bash
# Sourced by ./run and the other scripts: what each job needs, and how to install it.
# shellcheck disable=SC2034  # The scripts that source this file use the lists.

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd)

build_packages=(g++ cmake ninja-build libdtl-dev libfmt-dev libstb-dev libutfcpp-dev
  libjs-lunr libkainjow-mustache-dev libtomlplusplus-dev nlohmann-json3-dev zlib1g-dev)
# arcsmith does not use SDL2 or Vulkan, but the packaged Dear ImGui links them.
editor_packages=(libgl-dev libgl1-mesa-dri libxrandr2 libxcursor1 libxi6 libxinerama1
  libsdl2-2.0-0 libvulkan1 fonts-inter fonts-jetbrains-mono fonts-material-design-icons-iconfont)
gui_source_packages=(git ca-certificates libxrandr-dev libxcursor-dev libxi-dev libxinerama-dev)
test_packages=(libgtest-dev libgmock-dev)
window_test_packages=(xvfb xauth xdotool)
language_client_packages=(neovim)
browser_test_packages=(chromium)
bench_packages=(libbenchmark-dev time xz-utils)
packaging_packages=(dpkg-dev file)
package_test_packages=(bubblewrap desktop-file-utils man-db)
sanitizer_packages=(clang-16 libclang-rt-16-dev llvm-16)
windows_packages=(g++-mingw-w64-x86-64-posix libz-mingw-w64-dev)
wine_packages=(wine wine64 googletest clang-16 lld-16)
lint_packages=(clang-16 clang-format-16 clang-tidy-22 git shellcheck)

say() { printf '%s\n' "$*" >&2; }

# Installs those of the named Debian packages that are missing.
install_packages() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    say "There is no apt here, so nothing is installed. On Debian 12 the packages needed are: $*"
    return
  fi
  local package missing=() as_root=()
  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Abbrev}' "$package" 2>/dev/null) == ?i* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  say "Installing ${missing[*]}"
  ((EUID == 0)) || as_root=(sudo)
  # One unreachable source fails the update, though the others may have all that we need.
  "${as_root[@]}" apt-get -qq update || true
  if ! "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get -qq install -y --no-install-recommends "${missing[@]}" >/dev/null; then
    say "That failed. As root, run: apt-get install ${missing[*]}"
    exit 2
  fi
}

conda_client() {
  local client
  for client in micromamba conda mamba; do
    command -v "$client" >/dev/null && echo "$client" && return
  done
  return 1
}

has_gui_libraries() { cmp -s "$root/gui-packages.txt" "$root/.deps/gui/gui-packages.txt"; }

wants_editor() { [[ ${ARCSMITH_EDITOR:-ON} != OFF ]]; }

# The CMake option for a script that uses the graphics libraries but does not install them.
editor_option() {
  if wants_editor && has_gui_libraries; then
    echo -DARCSMITH_EDITOR=ON
  else
    say "The editor is left out. It is checked once './run build' has put its libraries in .deps/gui."
    echo -DARCSMITH_EDITOR=OFF
  fi
}

# Puts the libraries of gui-packages.txt in .deps/gui, with the conda client in $1.
install_gui_libraries() {
  say "Installing Dear ImGui, ImPlot and GLFW into .deps/gui"
  rm -rf "$root/.deps/gui"
  # Their dependencies include a libstdc++ and a libGL that would shadow the system's.
  CONDA_PKGS_DIRS="$root/.deps/cache" "$1" create -y -q -p "$root/.deps/gui" \
    --override-channels -c conda-forge --no-deps --file "$root/gui-packages.txt" >&2 &&
    cp "$root/gui-packages.txt" "$root/.deps/gui/"
}

# Configures the preset in $1 with the options that follow. CMake speaks only if it fails.
configure() {
  local log
  log=$(cmake -S "$root" --preset "$@" 2>&1) || { say "$log" && return 1; }
}
