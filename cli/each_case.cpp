// Each thread reads a batch of cases in its turn, solves it alone, and files the replies under the batch's
// number. Whoever files the batch that is due prints it, and any that were waiting behind it.

#include "each_case.hpp"

#include <atomic>
#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

#include "output.hpp"
#include "platform/machine.hpp"
#include "subcommands.hpp"

namespace wayout::cli {
namespace {

// Work is counted in cells, and a case costs some for its fixed part. A batch is tens of microseconds, well
// above the cost of its locks, and starting a thread takes about as long as kCellsWorthThreads.
constexpr std::int64_t kCellsPerCase = 400;
constexpr std::int64_t kBatchCells = 60'000;
constexpr std::int64_t kCellsWorthThreads = 100'000;
constexpr std::int64_t kMostBatchesAhead = 256;

void handle_or_locate(const CaseSource& source, const Case& next, Workspace& workspace, Reply& reply,
                      const CaseHandler& handle) {
  progress::show("solving case {}", next.number);
  try {
    handle(next, workspace, reply);
  } catch (const InputError& error) {
    throw located(source.name_of(next), error);
  }
}

class Crew {
 public:
  Crew(CaseSource& source, int threads, const CaseHandler& handle)
      : source_(source), handle_(handle), threads_(threads) {}

  void run() {
    source_.on_stall([this] { answer_while_stalled(); });
    work();
    for (std::thread& helper : helpers_) helper.join();
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  struct Result {
    std::string text;
    std::exception_ptr failure;
  };

  /// What one thread holds. Cases from `first` up to `count` are read and not yet solved.
  struct Desk {
    Workspace workspace;
    std::vector<Case> cases;
    std::size_t first = 0;
    std::size_t count = 0;
  };

  void work() noexcept {
    for (Desk desk;;) {
      std::exception_ptr failure;
      const auto batch = read_batch(desk, failure);
      if (!batch) return;
      solve(*batch, desk, failure);
    }
  }

  void solve(std::int64_t batch, Desk& desk, std::exception_ptr failure) {
    Reply reply([&](std::string_view piece) {
      std::unique_lock lock(printing_);
      turn_.wait(lock, [&] { return due_ == batch || stopped_; });
      if (stopped_) std::rethrow_exception(failure_);
      print(std::exchange(unprinted_, {}));
      print(piece);
    });
    try {
      for (; desk.first < desk.count; ++desk.first)
        handle_or_locate(source_, desk.cases[desk.first], desk.workspace, reply, handle_);
    } catch (...) {
      failure = std::current_exception();
    }
    file(batch, {reply.take(), std::move(failure)});
  }

  // The input has paused in the middle of a read, so the cases before that one are answered now.
  void answer_while_stalled() {
    more_waiting_ = false;
    solve(batches_++, *reader_, nullptr);
    if (stopped_) throw std::runtime_error("stopped");  // dropped, since an earlier failure is filed
  }

  std::optional<std::int64_t> read_batch(Desk& desk, std::exception_ptr& failure) {
    const std::scoped_lock lock(reading_);
    if (ended_ || stopped_) return std::nullopt;
    reader_ = &desk;
    auto& [workspace, cases, first, count] = desk;
    first = count = 0;
    try {
      // Alone, a thread keeps to one map, whose memory is already paid for.
      for (std::int64_t cells = 0;
           count == 0 || (!helpers_.empty() && cells < kBatchCells && source_.has_more_waiting()); ++count) {
        if (count == cases.size()) cases.emplace_back();
        ended_ = !source_.read(cases[count]);
        if (ended_) break;
        const bool is_search = cases[count].map.prisoners().size() > 2;
        const std::int64_t weight = is_search ? kBatchCells : cases[count].map.cells() + kCellsPerCase;
        cells += weight;
        cells_read_ += weight;
      }
    } catch (...) {
      failure = std::current_exception();
      ended_ = true;
    }
    more_waiting_ = !ended_ && source_.has_more_waiting();
    if (more_waiting_ && cells_read_ > kCellsWorthThreads) hire();
    return batches_++;
  }

  // Only the first thread gets here with anything to do, so only it touches helpers_.
  void hire() {
    if (std::exchange(hired_, true)) return;
    try {
      for (int more = platform::usable_threads(threads_) - 1; more > 0; --more)
        helpers_.emplace_back([this] { work(); });
    } catch (const std::exception&) {
      return;  // fewer threads give the same answers
    }
  }

  void file(std::int64_t batch, Result result) {
    std::unique_lock lock(printing_);
    turn_.wait(lock, [&] { return batch < due_ + kMostBatchesAhead || stopped_; });
    if (stopped_) return;
    try {
      waiting_.emplace(batch, std::move(result));
      for (; !failure_ && !waiting_.empty() && waiting_.begin()->first == due_; ++due_) {
        unprinted_ += waiting_.begin()->second.text;
        failure_ = waiting_.extract(waiting_.begin()).mapped().failure;
      }
      // Someone who is typing gets each answer at once.
      if (failure_ || !more_waiting_ || unprinted_.size() > kLongestUnprinted)
        print(std::exchange(unprinted_, {}));
    } catch (...) {
      failure_ = std::current_exception();
    }
    stopped_ = failure_ != nullptr;
    turn_.notify_all();
  }

  static constexpr std::size_t kLongestUnprinted = 4096;

  CaseSource& source_;
  const CaseHandler& handle_;
  int threads_;
  std::vector<std::thread> helpers_;
  std::atomic<bool> stopped_ = false;
  std::atomic<bool> more_waiting_ = false;

  // Each mutex guards the members below it. A thread may take printing_ while it holds reading_, never the
  // reverse.
  std::mutex reading_;
  Desk* reader_ = nullptr;
  std::int64_t batches_ = 0;
  std::int64_t cells_read_ = 0;
  bool ended_ = false;
  bool hired_ = false;

  std::mutex printing_;
  std::condition_variable turn_;
  std::int64_t due_ = 0;
  std::map<std::int64_t, Result> waiting_;
  std::string unprinted_;
  std::exception_ptr failure_;
};

}  // namespace

void for_each_case(CaseSource& source, int threads, const CaseHandler& handle) {
  Crew(source, threads, handle).run();
}

void handle_case(const CaseSource& source, const Case& only, const CaseHandler& handle) {
  Workspace workspace;
  Reply reply(print);
  try {
    handle_or_locate(source, only, workspace, reply, handle);
  } catch (const Surrender&) {
    reply.flush();
    throw;
  }
  reply.flush();
}

}  // namespace wayout::cli
