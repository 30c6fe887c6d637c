#include "platform/program.hpp"

#include <utf8.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <iterator>

#include "core/text/byte_cursor.hpp"
#include "platform/java_source.hpp"
#include "platform/output_file.hpp"
#include "wayout/error.hpp"
#include "wayout/source.hpp"

namespace wayout::platform {
namespace {

namespace fs = std::filesystem;
using problems::Language;

constexpr std::size_t kLongestSource = std::size_t{4} << 20;
const judge::RunRequest kToBuild{"", {.seconds = 60, .mebibytes = 4096}, 60};

constexpr std::array<std::pair<std::string_view, Language>, 11> kExtensions{{
    {".py", Language::kPython},
    {".cpp", Language::kNative},
    {".cc", Language::kNative},
    {".cxx", Language::kNative},
    {".c++", Language::kNative},
    {".c", Language::kNative},
    {".rs", Language::kNative},
    {".java", Language::kJava},
    {".js", Language::kNode},
    {".cjs", Language::kNode},
    {".mjs", Language::kNode},
}};

auto find_extension(const std::string& path) {
  return std::ranges::find_if(kExtensions,
                              [&](const auto& known) { return detail::has_extension(path, known.first); });
}

std::string read_source(const std::string& path) {
  std::string text;
  try {
    text = detail::read_all(file_source(path), kLongestSource);
  } catch (const InputError& error) {
    throw CannotTest(path + ": " + error.what());
  }
  if (text.size() > kLongestSource)
    throw CannotTest(path + ": this is past the limit of 4 MiB for a source file");
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
    throw CannotTest(path + ": it is saved as UTF-16, which compilers do not read; save it as UTF-8");
  // A judge gets pasted text, so neither a byte-order mark nor comments in an older encoding would trouble
  // it.
  std::string pasted;
  utf8::replace_invalid(text.begin() + (text.starts_with("\xEF\xBB\xBF") ? 3 : 0), text.end(),
                        std::back_inserter(pasted));
  return pasted;
}

Language language_of_command(const std::vector<std::string>& words) {
  const std::string name = fs::path(words.front()).filename();
  if (name.starts_with("python")) return Language::kPython;
  if (name.starts_with("pypy")) return Language::kPyPy;
  if (name == "java") return Language::kJava;
  if (name == "node" || name == "nodejs") return Language::kNode;
  // With more words, a binary may be some interpreter.
  std::string magic(4, '\0');
  const bool is_a_path = words.size() == 1 && name != words.front();
  if (is_a_path) std::ifstream(words.front(), std::ios::binary).read(magic.data(), std::ssize(magic));
  return magic == "\177ELF" ? Language::kNative : Language::kUnknown;
}

}  // namespace

bool is_source_file(const std::string& path) { return find_extension(path) != kExtensions.end(); }

Program Program::from_command(Runner& runner, std::vector<std::string> words) {
  Program program(runner);
  program.language_ = language_of_command(words);
  program.command_.words = std::move(words);
  return program;
}

Program Program::from_source(Runner& runner, const std::string& path) {
  Program program(runner);
  program.path_ = path;
  program.source_ = read_source(path);
  if (!is_source_file(path)) {
    throw CannotTest(
        path +
        ": only .py, .cpp, .c, .java, .js and .rs files are built; for any other program, put the "
        "command that runs it after --");
  }
  const auto [extension, language] = *find_extension(path);
  program.language_ = language;
  program.command_.in_folder = true;
  if (language == Language::kNative) program.build_native(std::string(extension));
  if (language == Language::kPython) program.build_python();
  if (language == Language::kNode) program.build_node(std::string(extension));
  if (language == Language::kJava) program.build_java();
  return program;
}

std::string Program::copy_source(const std::string& name) {
  copy_ = runner_.folder() / name;
  write_file(copy_, source_);
  return copy_;
}

std::string Program::with_users_path(std::string text) const {
  for (std::size_t at = 0; !copy_.empty() && (at = text.find(copy_, at)) != std::string::npos;
       at += path_.size())
    text.replace(at, copy_.size(), path_);
  return text;
}

std::string Program::use_tool(std::vector<std::string> words, const char* package) {
  const std::string tool = words.front();
  judge::Run run;
  try {
    Command command{std::move(words), command_.environment};
    command.environment.push_back("TMPDIR=" + runner_.folder().string());
    run = runner_.run(command, kToBuild);
  } catch (const CannotStart& error) {
    throw CannotTest("wayout: " + path_ + " needs " + tool + ", which cannot be run (" +
                     error.code().message() + "); install it, on Debian as the package " + package);
  }
  if (run.end == judge::Run::End::kExited && run.code == 0) return run.output;
  const bool was_stopped = run.end != judge::Run::End::kExited && run.end != judge::Run::End::kSignalled;
  std::string errors = with_users_path(run.errors.substr(0, run.errors.find("\n...\n")));
  errors.erase(errors.find_last_not_of('\n') + 1);
  throw CannotTest("COMPILE ERROR in " + path_ + ", from " + tool + ":\n" + errors +
                   (was_stopped ? "\nIt was stopped, at 60 s or 4 GiB." : ""));
}

void Program::build_native(const std::string& extension) {
  const std::string source = copy_source("Main" + extension);
  const std::string binary = runner_.folder() / "Main";
  command_.words = {binary};
  if (extension == ".rs") {
    use_tool(
        {"rustc", "--edition", "2021", "-O", "-A", "warnings", "--cfg", "ONLINE_JUDGE", "-o", binary, source},
        "rustc");
    return;
  }
  const std::string own_headers = "-iquote" + fs::absolute(path_).parent_path().string();
  const auto compile = [&](const char* compiler, const char* standard) {
    use_tool({compiler, "-O2", standard, "-DONLINE_JUDGE", "-DBOJ", "-w", "-fmax-errors=5", own_headers, "-o",
              binary, source, "-lm"},
             compiler);
  };
  if (extension == ".c") return compile("gcc", "-std=gnu11");
  // Judges offer each, and none takes all that another does. The newest one's errors are the fewest.
  for (const char* standard : {"-std=gnu++17", "-std=gnu++11"}) {
    try {
      return compile("g++", standard);
    } catch (const CannotTest&) {
      continue;
    }
  }
  compile("g++", "-std=gnu++23");
}

void Program::build_python() {
  // The name on the path may be a wrapper, and installed packages may run code at every start. Either can
  // take longer than a small map does, so a program that imports no package gets an interpreter without any.
  static constexpr const char* kChooseInterpreter = R"(
import ast, sys, venv
source, bare = sys.argv[1:]
sys.tracebacklimit = 0
text = open(source, 'rb').read()
compile(text, source, 'exec')
imported = {(getattr(node, 'module', None) or name.name).split('.')[0] for node in ast.walk(ast.parse(text))
            if isinstance(node, (ast.Import, ast.ImportFrom)) for name in node.names}
needs_none = imported <= getattr(sys, 'stdlib_module_names', set())
if needs_none:
    venv.create(bare, symlinks=True)
print(bare + '/bin/python3' if needs_none else sys.executable, end='')
)";
  const std::string source = copy_source("Main.py");
  std::string python = use_tool(
      {"python3", "-I", "-W", "ignore", "-c", kChooseInterpreter, source, runner_.folder() / "python"},
      "python3");
  command_.words = {std::move(python), "-W", "ignore", source};
}

void Program::build_node(const std::string& extension) {
  const std::string source = copy_source("Main" + extension);
  use_tool({"node", "--check", source}, "nodejs");
  command_.words = {"node", source};
}

void Program::build_java() {
  command_.environment = {"LC_ALL=C.UTF-8"};  // a class's name becomes a file's, and may be in any script
  const std::string own_name = public_java_type(source_);
  const fs::path classes = runner_.folder() / "classes";
  use_tool({"javac", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData", "-encoding", "UTF-8", "-nowarn",
            "-proc:none", "-cp", classes, "-d", classes, copy_source(own_name + ".java")},
           "default-jdk-headless");
  fs::path entry;
  std::error_code none;
  for (const fs::directory_entry& file : fs::recursive_directory_iterator(classes, none)) {
    if (!file.is_regular_file()) continue;
    std::ifstream stream(file.path(), std::ios::binary);
    const std::string bytes(std::istreambuf_iterator<char>(stream), {});
    // Its constants have the name, after its length in two bytes, and the type of a main method.
    const bool has_main =
        bytes.contains(std::string_view("\0\4main", 6)) && bytes.contains("([Ljava/lang/String;)V");
    if (has_main && (entry.empty() || file.path().stem() == own_name)) entry = file.path();
  }
  if (entry.empty())
    throw CannotTest(path_ + ": no class in it has a method public static void main(String[] args)");
  std::string name = entry.lexically_relative(classes).replace_extension();
  std::ranges::replace(name, '/', '.');
  command_.words = {"java",
                    "-XX:+UseSerialGC",
                    "-XX:-UsePerfData",
                    "-Dfile.encoding=UTF-8",
                    "-DONLINE_JUDGE=1",
                    "-DBOJ=1",
                    "-cp",
                    classes,
                    name};
}

judge::Run Program::run(const judge::RunRequest& request) const {
  // These two take no notice of the system's limit on the stack. And Java, left alone, lets garbage grow to a
  // share of the whole machine's memory; it needs about 64 MiB beside its heap.
  Command command = command_;
  const std::int64_t mebibytes = request.limits.mebibytes;
  if (language_ == Language::kJava) {
    const char* users = std::getenv("JDK_JAVA_OPTIONS");
    command.environment.push_back(
        "JDK_JAVA_OPTIONS=-Xss" + std::to_string(std::min<std::int64_t>(mebibytes, 1024)) + "m -Xmx" +
        std::to_string(std::max<std::int64_t>(mebibytes - 64, 16)) + "m " + (users != nullptr ? users : ""));
  } else if (language_ == Language::kNode) {
    command.words.insert(command.words.begin() + 1,
                         "--stack-size=" + std::to_string(std::min<std::int64_t>(mebibytes, 2048) * 1000));
  }
  try {
    judge::Run run = runner_.run(command, request);
    if (run.errors.starts_with("NOTE: Picked up JDK_JAVA_OPTIONS"))
      run.errors.erase(0, run.errors.find('\n') + 1);
    run.errors = with_users_path(std::move(run.errors));
    return run;
  } catch (const CannotStart& error) {
    const std::string& name = command.words.front();
    const int code = error.code().value();
    std::error_code absent;
    const bool is_here = code == ENOENT && !name.contains('/') && fs::exists(name, absent);
    throw CannotTest(std::string("wayout: ") + error.what() +
                     (is_source_file(name) ? "; to test a source file, leave out the --"
                      : is_here            ? "; for the file in this folder, write ./" + name
                      : code == EACCES || code == ENOEXEC
                          ? "; compile it first, or put its interpreter before it"
                          : ""));
  }
}

}  // namespace wayout::platform
