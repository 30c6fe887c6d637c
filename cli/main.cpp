#include <malloc.h>
#include <unistd.h>

#include <algorithm>
#include <bit>
#include <csignal>
#include <new>

#include "judge/process.hpp"
#include "output.hpp"
#include "progress.hpp"
#include "subcommands.hpp"
#include "wayout/kernel.hpp"

namespace wayout::cli {
namespace {

// Leaves no child and no half-written file, then dies by the same signal, as a shell expects.
void on_interrupt(int signal) {
  judge::kill_running_program();
  OutputFile::abandon();
  progress::wipe();
  constexpr std::string_view kMessage = "wayout: interrupted\n";
  [[maybe_unused]] const ssize_t written = write(STDERR_FILENO, kMessage.data(), kMessage.size());
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

void handle_signals() {
  // A closed pipe and a file-size limit then show as failed writes.
  for (const int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, SIG_IGN);
  std::signal(SIGCHLD, SIG_DFL);  // if ignored, a tested program could not be waited for
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    if (std::signal(signal, on_interrupt) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
}

// A contest map's planes would each be mapped and unmapped, which is a twentieth of the whole run.
void keep_small_blocks_in_the_heap() {
  constexpr int kMebibyte = 1 << 20;
  mallopt(M_MMAP_THRESHOLD, kMebibyte);
  mallopt(M_TOP_PAD, kMebibyte);
  mallopt(M_TRIM_THRESHOLD, 16 * kMebibyte);
}

int run(std::span<char*> words) {
  const std::string_view first = words.empty() ? "" : words.front();
  if (first == "--version" || first == "-V") {
    print("wayout " WAYOUT_VERSION " (" + std::string(active_kernel()) + " kernel)\n");
    return kAnswered;
  }
  if (first == "--help" || first == "-h" || first == "help") {
    const auto topic = std::ranges::find(commands(), words.back(), &CommandInfo::name);
    print(help_text(topic == commands().end() ? nullptr : &*topic));
    return kAnswered;
  }
  const auto command = std::ranges::find(commands(), first, &CommandInfo::name);
  if (command == commands().end()) {
    throw Refusal((words.empty() ? "" : "wayout: there is no command '" + std::string(first) + "'\n\n") +
                  help_text(nullptr));
  }
  const Arguments arguments(*command, words);
  if (arguments.has("help")) {
    print(help_text(&*command));
    return kAnswered;
  }
  active_kernel();  // a bad WAYOUT_KERNEL is no fault of the input
  progress::start();
  constexpr std::array kRunners{run_fire, run_jailbreak, run_field, run_test, run_gen, run_validate};
  return kRunners[std::countr_zero<unsigned>(command->command)](arguments);
}

int run_and_report(std::span<char*> words) noexcept {
  try {
    return run(words);
  } catch (const Refusal& refusal) {
    complain(refusal.what());
  } catch (const Surrender& surrender) {
    complain(surrender.what());
    return kGaveUp;
  } catch (const std::bad_alloc&) {
    complain("wayout: out of memory");
    return kGaveUp;
  } catch (const std::exception& error) {
    complain(std::string("wayout: ") + error.what());
  }
  return kRefused;
}

}  // namespace
}  // namespace wayout::cli

int main(int count, char** words) {
  using namespace wayout::cli;
  keep_small_blocks_in_the_heap();
  handle_signals();
  const int code = run_and_report(std::span(words, count).subspan(count > 0 ? 1 : 0));
  progress::show(nullptr);
  progress::wipe();
  return code;
}
