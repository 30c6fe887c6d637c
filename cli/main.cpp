#include <algorithm>
#include <bit>
#include <new>

#include "output.hpp"
#include "platform/machine.hpp"
#include "platform/signals.hpp"
#include "subcommands.hpp"
#include "wayout/jailbreak.hpp"
#include "wayout/kernel.hpp"

namespace wayout::cli {
namespace {

int run(std::span<char*> words) {
  const std::string_view first = words.empty() ? "" : words.front();
  if (first == "--version" || first == "-V") {
    if (words.size() > 1)
      throw Refusal("wayout: did not expect '" + std::string(words[1]) + "' after --version");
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
    if (const problems::ContestFormat* format = problems::find_format(first))
      throw Refusal("wayout: that is a problem, and no command; try wayout solve " +
                    std::string(format->name()) + '\n');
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
  constexpr std::array kRunners{run_fire,     run_jailbreak, run_field, run_test, run_gen,
                                run_validate, run_solve,     run_check, run_route};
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
  } catch (const GaveUp& ended) {
    complain(std::string("wayout: gave up: ") + ended.what() +
             "; wayout jailbreak has options that raise the budgets");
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
  wayout::platform::keep_freed_memory();
  wayout::platform::handle_signals();
  const int code = run_and_report(std::span(words, count).subspan(count > 0 ? 1 : 0));
  progress::show(nullptr);
  progress::wipe();
  return code;
}
