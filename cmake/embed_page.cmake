# Joins the viewer and the page into one file and writes it as a C++ string, so that building needs no Node.
#   cmake -DWEB=web -DOUTPUT=page_template.cpp -P embed_page.cmake
# The scripts become one module, so they must come after what they import, and share no top-level name.
cmake_minimum_required(VERSION 4.4)
set(SCRIPT "")
foreach(name IN ITEMS viewer/words viewer/dom viewer/scene viewer/camera viewer/marks viewer/routes viewer/painter viewer/legend
                      viewer/clock viewer/cursor viewer/viewer viewer/switches page/unpack page/main)
  file(READ ${WEB}/${name}.js text)
  string(REGEX REPLACE "(^|\n)import [^\n]*" "" text "${text}")
  string(APPEND SCRIPT "${text}")
endforeach()
file(READ ${WEB}/viewer/viewer.css STYLE)
file(READ ${WEB}/page/page.html page)
string(REPLACE "/* the style */" "${STYLE}" page "${page}")
string(REPLACE "// the scripts" "${SCRIPT}" page "${page}")
file(WRITE ${OUTPUT} "#include \"views/page.hpp\"\n"
                     "constexpr std::string_view wayout::views::kPageTemplate = R\"page(${page})page\";\n")
