#include <gtest/gtest.h>
#include <png.h>

#include <filesystem>
#include <fstream>
#include <numbers>

#include "wayout/wayout.hpp"

namespace wayout::testing {
namespace {

using namespace std::string_literals;

std::string drawn(const Map& map) {
  std::string text;
  for (std::int64_t i = 0; i < map.cells(); ++i) {
    if (i > 0 && i % map.columns() == 0) text += '/';
    text += map.is_wall(map.position(i)) ? '#' : '.';
  }
  return text;
}

// The map, or why it was refused.
std::string read(const std::string& bytes, MapFormat format, const std::string& path = "") {
  try {
    return drawn(read_map(text_source(bytes), format, path).map);
  } catch (const InputError& error) {
    return error.what();
  }
}

::testing::AssertionResult mentions(const std::string& text, const std::string& part) {
  return text.contains(part) ? ::testing::AssertionSuccess() : ::testing::AssertionFailure() << text;
}

struct PngKind {
  int colour_type;
  int depth = 8;
  int interlace = PNG_INTERLACE_NONE;
};

// With a gamma of 1, which a reader must not correct for.
std::string png_of(int columns, int rows, PngKind kind, std::string samples) {
  std::string bytes;
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  const auto append = [](png_structp to, png_bytep data, std::size_t size) {
    static_cast<std::string*>(png_get_io_ptr(to))->append(data, data + size);
  };
  png_set_write_fn(png, &bytes, append, nullptr);
  png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
  png_set_IHDR(png, info, columns, rows, kind.depth, kind.colour_type, kind.interlace, 0, 0);
  png_set_gAMA(png, info, 1.0);
  std::vector<png_bytep> starts(rows);
  for (int row = 0; row < rows; ++row)
    starts[row] = reinterpret_cast<png_bytep>(&samples[samples.size() / rows * row]);
  png_set_rows(png, info, starts.data());
  png_write_png(png, info, PNG_TRANSFORM_IDENTITY, nullptr);
  png_destroy_write_struct(&png, &info);
  return bytes;
}

TEST(MovingAi, ReadsEveryKindOfTerrain) {
  EXPECT_EQ(read("type octile\r\nheight 2\r\nwidth 4\r\nmap\r\n.GS@\r\nOTW.", MapFormat::kMovingAi),
            "...#/###.");
  EXPECT_EQ(read("type octile\nheight 1\nwidth 3\nmap\nWE.", MapFormat::kMovingAi), "#..");
}

TEST(MovingAi, RefusesBrokenMaps) {
  const std::string header = "type octile\nheight 2\nwidth 2\nmap\n";
  EXPECT_TRUE(mentions(read(header + "..\n", MapFormat::kMovingAi), "missing rows"));
  EXPECT_TRUE(mentions(read(header + "..\n.\n", MapFormat::kMovingAi), "too short"));
  EXPECT_TRUE(mentions(read(header + "..\n..\n..", MapFormat::kMovingAi), "more rows"));
  EXPECT_TRUE(mentions(read(header + "..\n.#", MapFormat::kMovingAi), "unknown character '#'"));
  EXPECT_TRUE(mentions(read("type octile\nwidth 2\n", MapFormat::kMovingAi), "expected 'height'"));
  EXPECT_TRUE(mentions(read("type octile\nheight 50000\nwidth 50000\nmap\n", MapFormat::kMovingAi),
                       "past the limit"));
}

TEST(Pgm, ReadsTextAndBytesWithComments) {
  EXPECT_EQ(read("P2 # one\n#two\n2 2 255\n206 205 # three\n0 255", MapFormat::kPgm), ".#/#.");
  EXPECT_EQ(read("P5\n# one\n2 2\n255\n\n\xCE\xCD\xFF"s, MapFormat::kPgm), "#./#.");
  EXPECT_EQ(read("P5 2 1 65535\n\xFF\x00\x00\xFF"s, MapFormat::kPgm), ".#");
  EXPECT_EQ(read("P5 2 1 1\n\x01\x00"s, MapFormat::kPgm), ".#");
}

TEST(Pgm, RefusesBrokenImages) {
  for (const auto& [bytes, cause] :
       std::vector<std::pair<std::string, std::string>>{{"P5 40000 40000 255\nab", "cut off"},
                                                        {"P2 2 2 255 1 2 3", "cut off"},
                                                        {"P5 2", "cut off"},
                                                        {"P6 1 1 255\nab", "cut off"},
                                                        {"P2 1 1 0 0", "largest grey"},
                                                        {"P2 1 1 9 10", "above its largest"},
                                                        {"P2 1 -1 9 1", "whole number"},
                                                        {"P5 2 1 255\r\nab", "CRLF"},
                                                        {"P5 99999 99999 255\n", "past the limit"}}) {
    EXPECT_TRUE(mentions(read(bytes, MapFormat::kPgm), cause)) << bytes;
  }
}

TEST(Png, ReadsGreyColourAlphaAndInterlace) {
  EXPECT_EQ(read(png_of(3, 1, {PNG_COLOR_TYPE_GRAY}, "\xCE\xCD\xB4"), MapFormat::kPng), ".##");
  EXPECT_EQ(read(png_of(2, 1, {PNG_COLOR_TYPE_GRAY, 16}, "\xD0\x00\xC0\xFF"s), MapFormat::kPng), ".#");
  EXPECT_EQ(read(png_of(3, 1, {PNG_COLOR_TYPE_GRAY, 1}, "\xA0"), MapFormat::kPng), ".#.");
  EXPECT_EQ(read(png_of(2, 1, {PNG_COLOR_TYPE_RGB}, "\xFF\x70\xFF\x60\x60\xFF"), MapFormat::kPng), ".#");
  EXPECT_EQ(read(png_of(2, 1, {PNG_COLOR_TYPE_GRAY_ALPHA}, "\x01\x01\x01\x80"), MapFormat::kPng), ".#");
  std::string greys(std::size_t{11} * 13, '\xFF');
  for (std::size_t i = 0; i < greys.size(); i += 1 + i % 5) greys[i] = 0;
  EXPECT_EQ(read(png_of(11, 13, {PNG_COLOR_TYPE_GRAY, 8, PNG_INTERLACE_ADAM7}, greys), MapFormat::kPng),
            read("P5 11 13 255\n" + greys, MapFormat::kPgm));
}

TEST(Png, RefusesEveryCutAndTooWideAnImage) {
  const std::string whole = png_of(3, 2, {PNG_COLOR_TYPE_GRAY}, "abcdef");
  for (std::size_t size = 4; size < whole.size(); ++size)
    EXPECT_TRUE(mentions(read(whole.substr(0, size), MapFormat::kPng), "cut off"));
  EXPECT_TRUE(
      mentions(read(png_of(1'000'001, 1, {PNG_COLOR_TYPE_GRAY}, std::string(1'000'001, 0)), MapFormat::kPng),
               "past the limit"));
}

class Ros : public ::testing::Test {
 protected:
  void SetUp() override { std::ofstream(image_) << "P2 4 1 255  0 100 205 254"; }
  void TearDown() override { std::filesystem::remove(image_); }

  // Keys that come first win.
  [[nodiscard]] std::string with(std::string settings) const {
    for (const std::string& line :
         {"image: " + image_.filename().string(), "resolution: 0.05"s, "origin: [0, 0, 0.]"s, "negate: 0"s,
          "occupied_thresh: 0.65"s, "free_thresh: 0.196"s}) {
      if (!settings.contains(line.substr(0, line.find(':')))) settings += '\n' + line;
    }
    return read(settings, MapFormat::kRos, image_.parent_path() / "map.yaml");
  }

 private:
  std::filesystem::path image_ =
      std::filesystem::path(::testing::TempDir()) / ("wayout-" + std::to_string(getpid()) + ".pgm");
};

TEST_F(Ros, AppliesThresholdsNegationAndMode) {
  EXPECT_EQ(with(""), "###.");
  EXPECT_EQ(with("free_thresh: 0.25\nmode: scale"), "##..");
  EXPECT_EQ(with("\xEF\xBB\xBFnegate:\xC2\xA0true\r"), ".###");
  EXPECT_EQ(with("mode: raw\nfree_thresh: 0.9"), ".###");
}

TEST_F(Ros, RefusesBadSettings) {
  EXPECT_TRUE(mentions(with("# free_thresh"), "'free_thresh' is missing"));
  EXPECT_TRUE(mentions(with("resolution: 0,05"), "must be a number"));
  EXPECT_TRUE(mentions(with("resolution: 0"), "above 0"));
  EXPECT_TRUE(mentions(with("origin: [1, 2]"), "three numbers"));
  EXPECT_TRUE(mentions(with("negate: maybe"), "negate must be"));
  EXPECT_TRUE(mentions(with("mode: fancy"), "mode must be"));
  EXPECT_TRUE(mentions(with("image: absent.pgm"), "absent.pgm: cannot open"));
  EXPECT_TRUE(mentions(with("other: [unclosed"), "not valid YAML"));
  EXPECT_TRUE(mentions(with(std::string(70'000, '#')), "64 KiB"));
}

TEST(WorldFrame, TurnsAboutTheLowerLeftCorner) {
  const WorldFrame level{.resolution = 0.1, .origin = {-1, 2}, .yaw = 0, .rows = 10};
  EXPECT_EQ(level.cell_at({-0.7, 2}), (Position{9, 3}));
  const WorldFrame turned{.resolution = 0.5, .origin = {1, 2}, .yaw = std::numbers::pi / 2, .rows = 4};
  EXPECT_NEAR(turned.centre_of({3, 2}).x, 0.75, 1e-9);
  EXPECT_NEAR(turned.centre_of({3, 2}).y, 3.25, 1e-9);
  EXPECT_EQ(turned.cell_at({0.75, 3.25}), (Position{3, 2}));
}

TEST(MapFormat, GoesByExtensionInEitherCase) {
  EXPECT_EQ(map_format_of("a.b/LEVEL.MAP"), MapFormat::kMovingAi);
  EXPECT_EQ(map_format_of("map.yml"), MapFormat::kRos);
  EXPECT_EQ(map_format_of("map.txt"), std::nullopt);
}

}  // namespace
}  // namespace wayout::testing
