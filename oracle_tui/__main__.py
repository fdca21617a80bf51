from oracle_tui.cli import main

main()
