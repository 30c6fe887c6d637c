// The checker for the judge that takes any path.
#pragma once

#include "problems/kit/standalone.hpp"

namespace wayout::problems::fire {

/// Up, down, left and right.
inline constexpr std::string_view kPathLetters = "UDLR";

/// Why a path does not get out, or nothing. `burns` has each cell's steps from the nearest monster.
inline std::vector<Phrase> path_fault(const Grid& grid, const std::vector<int>& burns,
                                      std::string_view path) {
  if (path.size() > grid.cells.size())
    return {{"its path is longer than the map has cells, which the judge does not allow"}};
  int cell = static_cast<int>(grid.cells.find(kStart));
  const auto place = [&] {
    return std::to_string(cell / grid.columns) + ',' + std::to_string(cell % grid.columns);
  };
  for (int step = 1; step <= static_cast<int>(path.size()); ++step) {
    cell = grid.beside(cell, static_cast<int>(kPathLetters.find(path[step - 1])));
    if (cell >= 0 && grid.cells[cell] != kWall && (burns[cell] < 0 || burns[cell] > step)) continue;
    const std::string number = std::to_string(step);
    if (cell < 0) return {{"step {} of its path leaves the map", {number}}};
    if (grid.cells[cell] == kWall) return {{"step {} of its path enters a wall", {number}}};
    return {{"step {} of its path enters {}, where a monster can be after step {}",
             {number, place(), std::to_string(burns[cell])}}};
  }
  if (grid.is_edge(cell)) return {};
  return {{"its path ends at {}, which is not on the border", {place()}}};
}

/// A slip in writing out a path that would explain why it fails, or nothing.
inline std::string_view path_slip(const Grid& grid, const std::vector<int>& burns, std::string_view path) {
  if (path_fault(grid, burns, std::string(path.rbegin(), path.rend())).empty())
    return "read backwards, it would work";
  constexpr std::array<std::pair<std::string_view, std::string_view>, 4> kSwaps{
      {{"DULR", "with U and D swapped, it would work"},
       {"UDRL", "with L and R swapped, it would work"},
       {"DURL", "with every step turned round, it would work"},
       {"LRUD", "with rows and columns swapped, it would work"}}};
  for (const auto& [letters, remark] : kSwaps) {
    std::string swapped(path);
    for (char& letter : swapped) letter = letters[kPathLetters.find(letter)];
    if (path_fault(grid, burns, swapped).empty()) return remark;
  }
  const int start = static_cast<int>(grid.cells.find(kStart));
  int end = start;
  for (const char letter : path) {
    end = grid.beside(end, static_cast<int>(kPathLetters.find(letter)));
    if (end < 0 || grid.cells[end] == kWall) return "";
  }
  const int least = grid.steps_from([&](int cell) { return cell == start; })[end];
  return grid.is_edge(end) && least < burns[end] ? "a shortest way to the same cell would be safe" : "";
}

/// Replays a path. Any that works is right.
inline Checked check_output(const Grid& grid, const Words& words) {
  const std::vector<int> burns = grid.steps_from([&](int cell) { return grid.cells[cell] == kFire; });
  if (words.size() == 1 && words[0] == "NO") {
    // A monster that could catch the person on the way could also be first at its end.
    const std::vector<int> walks = grid.steps_from([&](int cell) { return grid.cells[cell] == kStart; });
    for (int cell = 0; cell < grid.size(); ++cell) {
      if (walks[cell] >= 0 && (burns[cell] < 0 || walks[cell] < burns[cell]) && grid.is_edge(cell))
        return {kNoEscape, {{"it printed NO, but there is a way out"}}};
    }
    return {kNoEscape};
  }
  const std::string_view path = words.size() == 3 ? words[2] : "";
  if (words.size() < 2 || words.size() > 3 || words[0] != "YES" || whole_number(words[1]) == kGarbage ||
      path.find_first_not_of(kPathLetters) != std::string_view::npos) {
    return {kGarbage, {{"the judge expects NO, or YES, the steps and the path in U, D, L and R"}}};
  }
  const Answer steps = whole_number(words[1]);
  if (steps != static_cast<Answer>(path.size()))
    return {
        steps + 1,
        {{"it says {} steps, but its path has {}", {std::to_string(steps), std::to_string(path.size())}}}};
  std::vector<Phrase> faults = path_fault(grid, burns, path);
  // A short path could work another way by chance.
  const std::string_view slip = faults.empty() || path.size() < 2 ? "" : path_slip(grid, burns, path);
  if (!slip.empty()) faults.push_back({slip});
  return {steps + 1, faults};
}

}  // namespace wayout::problems::fire
