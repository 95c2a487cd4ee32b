#pragma once

#include <array>

// Code points of Material Icons.
namespace arcsmith::icon {

inline constexpr const char* kAdd = "\ue145";
inline constexpr const char* kAnimation = "\ue71c";
inline constexpr const char* kArchetype = "\ue574";
inline constexpr const char* kArtifact = "\ue65f";
inline constexpr const char* kBack = "\ue5c4";
inline constexpr const char* kBalance = "\ueaf6";
inline constexpr const char* kBlock = "\ue14b";
inline constexpr const char* kBrush = "\ue3ae";
inline constexpr const char* kBudget = "\ue2eb";
inline constexpr const char* kCheck = "\ue86c";
inline constexpr const char* kClose = "\ue5cd";
inline constexpr const char* kCollapsed = "\ue5cc";
inline constexpr const char* kColumns = "\ue8ec";
inline constexpr const char* kConnect = "\ue157";
inline constexpr const char* kCopy = "\ue14d";
inline constexpr const char* kCut = "\ue14e";
inline constexpr const char* kDelete = "\ue872";
inline constexpr const char* kDown = "\ue5db";
inline constexpr const char* kEdit = "\ue3c9";
inline constexpr const char* kEntry = "\ue153";
inline constexpr const char* kErase = "\uf0ff";
inline constexpr const char* kError = "\ue000";
inline constexpr const char* kExit = "\ueb4f";
inline constexpr const char* kExpanded = "\ue5cf";
inline constexpr const char* kExport = "\uf090";
inline constexpr const char* kFace = "\ue3f4";
inline constexpr const char* kFight = "\uea2c";
inline constexpr const char* kFile = "\ue873";
inline constexpr const char* kFill = "\ue23a";
inline constexpr const char* kFit = "\ue3c2";
inline constexpr const char* kFolder = "\ue2c7";
inline constexpr const char* kFolderOpen = "\ue2c8";
inline constexpr const char* kFormula = "\ue7d3";
inline constexpr const char* kGrid = "\ue9b0";
inline constexpr const char* kHandle = "\ue945";
inline constexpr const char* kHidden = "\ue8f5";
inline constexpr const char* kInfo = "\ue88e";
inline constexpr const char* kJump = "\ue5c8";
inline constexpr const char* kKeys = "\ue312";
inline constexpr const char* kLab = "\uf092";
inline constexpr const char* kLayers = "\ue53b";
inline constexpr const char* kLess = "\ue15b";
inline constexpr const char* kList = "\ue241";
inline constexpr const char* kLock = "\ue897";
inline constexpr const char* kLoop = "\ue028";
inline constexpr const char* kMap = "\ue55b";
inline constexpr const char* kMenu = "\ue5d4";
inline constexpr const char* kMigrate = "\uf232";
inline constexpr const char* kMove = "\ue675";
inline constexpr const char* kNewPicture = "\ue43e";
inline constexpr const char* kNext = "\ue044";
inline constexpr const char* kOutfit = "\uf19e";
inline constexpr const char* kOutline = "\ue3c6";
inline constexpr const char* kPaste = "\ue14f";
inline constexpr const char* kPause = "\ue034";
inline constexpr const char* kPick = "\ue3b8";
inline constexpr const char* kPlay = "\ue037";
inline constexpr const char* kPrevious = "\ue045";
inline constexpr const char* kQuest = "\uea3e";
inline constexpr const char* kRecipe = "\uef6e";
inline constexpr const char* kRectangle = "\ueb36";
inline constexpr const char* kRedo = "\ue15a";
inline constexpr const char* kReset = "\ue14a";
inline constexpr const char* kRestore = "\ue8b3";
inline constexpr const char* kRows = "\ue8ef";
inline constexpr const char* kSave = "\ue161";
inline constexpr const char* kSay = "\ue0b7";
inline constexpr const char* kSearch = "\ue8b6";
inline constexpr const char* kSelect = "\ue569";
inline constexpr const char* kSwap = "\ue8d5";
inline constexpr const char* kTable = "\ue265";
inline constexpr const char* kTerminal = "\ueb8e";
inline constexpr const char* kTileGrid = "\ue3ec";
inline constexpr const char* kUndo = "\ue166";
inline constexpr const char* kUnlock = "\ue898";
inline constexpr const char* kUnsaved = "\ue061";
inline constexpr const char* kUp = "\ue5d8";
inline constexpr const char* kVisible = "\ue8f4";
inline constexpr const char* kWarning = "\ue002";
inline constexpr const char* kWorld = "\ue80b";
inline constexpr const char* kZoomIn = "\ue8ff";
inline constexpr const char* kZoomOut = "\ue900";

// North first, then clockwise.
inline constexpr std::array kCompass = {"\uf1e0", "\uf1e1", "\uf1df", "\uf1e4",
                                        "\uf1e3", "\uf1e5", "\uf1e6", "\uf1e2"};

}  // namespace arcsmith::icon
