# Rewrites CHANGELOG.md in the forms that AppStream and Debian read. Each release there is a heading
# of its version and date, and then a list in plain text.
set(changelog ${CMAKE_CURRENT_LIST_DIR}/../CHANGELOG.md)

function(release_for_appstream version date items out)
  string(REPLACE "&" "&amp;" items "${items}")
  string(REPLACE "<" "&lt;" items "${items}")
  string(REPLACE "\n  " " " items "${items}")
  string(REGEX REPLACE "- ([^\n]+)" "        <li>\\1</li>" items "${items}")
  string(CONCAT text "    <release version=\"${version}\" date=\"${date}\">\n"
                     "      <description><ul>\n${items}      </ul></description>\n    </release>")
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

function(release_for_debian version date items out)
  execute_process(COMMAND date --utc --rfc-email --date=${date} OUTPUT_VARIABLE date
                  COMMAND_ERROR_IS_FATAL ANY)
  string(REPLACE "\n- " "\n* " items "\n${items}")
  string(REGEX REPLACE "\n([^\n])" "\n  \\1" items "${items}")
  string(CONCAT text "serpentine (${version}) unstable; urgency=medium\n${items}\n"
                     " -- ${CPACK_PACKAGE_CONTACT}  ${date}")
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# Sets `out` to every release as one of those functions writes it, with a line break between.
function(write_releases writer out)
  file(READ ${changelog} rest)
  set(all "")
  set(between "")
  while(rest MATCHES "## ([0-9.]+), ([0-9-]+)\n\n(([^\n]+\n)+)(.*)")
    set(rest "${CMAKE_MATCH_5}")
    cmake_language(CALL ${writer} ${CMAKE_MATCH_1} ${CMAKE_MATCH_2} "${CMAKE_MATCH_3}" one)
    string(APPEND all "${between}${one}")
    set(between "\n")
  endwhile()
  set(${out} "${all}" PARENT_SCOPE)
endfunction()
